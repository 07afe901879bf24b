//! Reads the text files that users edit: configuration, overrides and models.

use std::path::Path;

use crate::error::{Error, Result};

/// The text of a file in UTF-8, or in the encoding that its byte-order mark names.
pub(crate) fn read(path: &Path) -> Result<String> {
    let bytes = std::fs::read(path).map_err(Error::io(path))?;
    let (text, encoding, malformed) = encoding_rs::UTF_8.decode(&bytes);
    if malformed {
        let cause = format!("not valid {}; save it as UTF-8", encoding.name());
        return Err(Error::input(path, cause));
    }
    Ok(text.into_owned())
}
