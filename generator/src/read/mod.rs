//! Reads HTML pages into a model. No other stage sees HTML.
