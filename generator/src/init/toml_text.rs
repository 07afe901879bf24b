//! Writes TOML with comments. Whatever it is given stays a value or a comment.

use std::fmt::Write;

/// The longest line on which a list stays whole.
const WIDTH: usize = 110;

#[derive(Default)]
pub(super) struct TomlText(String);

impl TomlText {
    pub fn table(&mut self, header: &'static str) {
        _ = writeln!(self.0, "\n{header}");
    }

    pub fn blank_line(&mut self) {
        self.0.push('\n');
    }

    pub fn comment(&mut self, text: &str) {
        for line in text.lines() {
            _ = writeln!(self.0, "# {}", line.replace(char::is_control, " "));
        }
    }

    pub fn key(&mut self, key: &'static str, value: impl Into<toml::Value>) {
        _ = writeln!(self.0, "{key} = {}", value.into());
    }

    pub fn list(&mut self, key: &'static str, items: impl IntoIterator<Item = impl AsRef<str>>) {
        let items = items.into_iter();
        let items = Vec::from_iter(items.map(|item| toml::Value::from(item.as_ref()).to_string()));
        let line = format!("{key} = [{}]", items.join(", "));
        if line.len() <= WIDTH || items.len() == 1 {
            _ = writeln!(self.0, "{line}");
        } else {
            _ = writeln!(self.0, "{key} = [\n    {},\n]", items.join(",\n    "));
        }
    }

    pub fn finish(self) -> String {
        self.0
    }
}

/// The first few of `names`, for a comment.
pub(super) fn some_of(names: &[impl AsRef<str>]) -> String {
    const SHOWN: usize = 4;
    let shown = Vec::from_iter(names.iter().take(SHOWN).map(AsRef::as_ref)).join(", ");
    match names.len().saturating_sub(SHOWN) {
        0 => shown,
        others => format!("{shown} and {others} more"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_text_becomes_a_key() {
        let odd = "a\"\nlink = 'b'\r\u{7f}\\";
        let mut text = TomlText::default();
        text.comment(odd);
        text.list("names", [odd; 9]);
        let table: toml::Table = text.finish().parse().unwrap();
        assert_eq!(Vec::from_iter(table.keys()), ["names"]);
        assert_eq!(table["names"][8].as_str(), Some(odd));
    }
}
