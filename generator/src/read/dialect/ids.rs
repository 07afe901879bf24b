//! Recovers names from the identifiers that Doxygen makes of them for files and anchors.

use std::sync::LazyLock;

use regex::Regex;

/// The `\defgroup` name in a link, file name or anchor such as `group__FILE__IO.html#ga12`.
pub(in crate::read) fn group(address: &str) -> Option<String> {
    static GROUP: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?:^|[/#])group__([-A-Za-z0-9_]+?)(?:_1?g+a?[0-9a-f]{32,}[0-9a-z]*)?(?:\.(?i:x?html?)|#|$)")
            .expect("valid pattern")
    });
    GROUP.captures(address).map(|found| unescape(&found[1]))
}

/// The header's name in a link or anchor such as `file__io_8h_1a12`.
pub(super) fn header(address: &str) -> Option<String> {
    let file = address.rsplit('/').next()?;
    let end = file.find("_8h")? + "_8h".len();
    // Headers that share a name have their folders before it.
    unescape(&file[..end]).rsplit('/').next().map(str::to_owned)
}

/// Each link in `page` to a member of a group, as the member's anchor and the group's name.
pub(in crate::read) fn group_links(page: &str) -> impl Iterator<Item = (&str, String)> {
    static LINK: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"group__[-A-Za-z0-9_]+\.html#[0-9a-z]+").expect("valid pattern")
    });
    LINK.find_iter(page)
        .filter_map(|link| Some((link.as_str().split_once('#')?.1, group(link.as_str())?)))
}

fn unescape(id: &str) -> String {
    let mut name = String::new();
    let mut chars = id.chars();
    while let Some(c) = chars.next() {
        name.push(match (c == '_').then(|| chars.next()).flatten() {
            None => c,
            Some('1') => ':',
            Some('2') => '/',
            Some('8') => '.',
            // For file systems that ignore case, a capital is an underscore and a small letter.
            Some(escaped) => escaped.to_ascii_uppercase(),
        });
    }
    name
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_a_group_gives_its_name() {
        let hash = "0123456789abcdef0123456789abcdef";
        for address in [
            "group__FILE__io.html".to_owned(),
            "../../d1/d2/group___f_i_l_e__io.html#details".to_owned(),
            format!("group__FILE__io_g{hash}.html#g{hash}"),
            format!("https://example.org/group__FILE__io.html#ga{hash}"),
            format!("#group__FILE__io_1ga{hash}"),
            format!("group__FILE__io_1gga{hash}a{hash}"),
        ] {
            assert_eq!(group(&address).as_deref(), Some("FILE_io"), "{address}");
        }
        assert_eq!(group("structgroup__list.html"), None);
        assert_eq!(header("file__io_8h_1a12").as_deref(), Some("file_io.h"));
        assert_eq!(header("sys_2io_8h.html").as_deref(), Some("io.h"));
    }
}
