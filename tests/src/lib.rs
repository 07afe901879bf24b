//! What the examples and the integration tests share.
