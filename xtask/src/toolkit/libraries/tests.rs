use std::io::{BufRead, Cursor, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use tempfile::TempDir;
use zip::CompressionMethod;
use zip::write::{SimpleFileOptions, ZipWriter};

use super::*;

const FILE: &str = "pen_kit-1.2.3-py3-none-manylinux1_x86_64.whl";
const LIBRARY_BYTES: usize = 4 << 20;

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, bytes) in files {
        zip.start_file(*name, options).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn wheel(header: &str) -> Vec<u8> {
    zipped(&[
        ("vendor/pen/include/sub/pen.h", header.as_bytes()),
        ("vendor/pen/include/__init__.py", b""),
        ("vendor/pen/lib/libpen.so.1", &vec![0; LIBRARY_BYTES]),
    ])
}

/// The hash as `toolkits.toml` describes it.
fn pin() -> Pin {
    let line = format!("{}  sub/pen.h\n", cache::sha256("good"));
    [(FILE.to_owned(), cache::sha256(line))].into()
}

/// An index on this machine. Each package's page has these links, and each leads to one wheel.
struct Server {
    url: String,
    sent: Arc<AtomicUsize>,
}

impl Server {
    fn start(page: String, wheel: Vec<u8>, gives_parts: bool) -> Self {
        let (listener, sent) = (TcpListener::bind("127.0.0.1:0").unwrap(), Arc::default());
        let url = format!("http://{}/simple", listener.local_addr().unwrap());
        let count: Arc<AtomicUsize> = Arc::clone(&sent);
        let answer = move |mut client: TcpStream| {
            let lines = BufReader::new(&client).lines().map(Result::unwrap);
            let request = Vec::from_iter(lines.take_while(|line| !line.is_empty()));
            let range = request.iter().find_map(|line| {
                let (first, last) = line.split_once(": bytes=")?.1.split_once('-')?;
                Some((first.parse::<usize>().ok()?, last.parse::<usize>().ok()?))
            });
            let (status, body) = match range.filter(|_| gives_parts) {
                _ if request[0].starts_with("GET /simple/") => ("200 OK".into(), page.as_bytes()),
                _ if !request[0].starts_with("GET /files/") => ("404 No".into(), &[][..]),
                Some((first, last)) => (
                    format!(
                        "206 Part\r\nContent-Range: bytes {first}-{last}/{}",
                        wheel.len()
                    ),
                    &wheel[first..=last],
                ),
                None => ("200 OK".to_owned(), &wheel[..]),
            };
            count.fetch_add(body.len(), Relaxed);
            let length = body.len();
            let head = format!(
                "HTTP/1.1 {status}\r\nContent-Length: {length}\r\nConnection: close\r\n\r\n"
            );
            _ = client.write_all(&[head.as_bytes(), body].concat());
        };
        std::thread::spawn(move || listener.incoming().flatten().for_each(answer));
        Self { url, sent }
    }

    fn of(wheel: Vec<u8>, gives_parts: bool) -> Self {
        Self::start(link(FILE, ""), wheel, gives_parts)
    }

    fn settings(&self) -> String {
        format!("global.index-url='{}'\n", self.url)
    }
}

fn link(file: &str, attributes: &str) -> String {
    format!("<a href='../../files/{file}#sha256=0' {attributes}>\n  {file}\n</a>")
}

/// A pip with these settings, which has one file to download or none.
struct Pip(String, Option<Vec<u8>>);

impl Source for Pip {
    fn settings(&self) -> Result<String> {
        Ok(self.0.clone())
    }

    fn download(&self, _: &Request, into: &Path, _: bool) -> Result<bool> {
        let saved = self.1.as_ref().map(|it| fs::write(into.join(FILE), it));
        Ok(saved.transpose()?.is_some())
    }
}

fn store(dir: &TempDir, source: Pip) -> Store<Pip> {
    Store {
        dir: dir.path().to_owned(),
        offline: source.0.is_empty(),
        source,
    }
}

fn offline(dir: &TempDir) -> Store<Pip> {
    store(dir, Pip(String::new(), None))
}

/// The header that this pip leads to, or the message.
fn fetched(source: Pip) -> Result<String, String> {
    let dir = TempDir::new().unwrap();
    let folders = store(&dir, source).headers(&pin());
    if folders.is_err() {
        assert!(offline(&dir).headers(&pin()).is_err());
    }
    let folders = folders.map_err(|cause| format!("{cause:#}"))?;
    assert_eq!(offline(&dir).headers(&pin()).unwrap(), folders);
    Ok(fs::read_to_string(folders[0].join("include/sub/pen.h")).unwrap())
}

#[test]
fn headers_come_without_the_rest_of_their_wheel() {
    let server = Server::of(wheel("good"), true);
    assert_eq!(fetched(Pip(server.settings(), None)).unwrap(), "good");
    assert!(server.sent.load(Relaxed) < LIBRARY_BYTES / 8);
}

#[test]
fn pips_settings_choose_the_index() {
    let (good, other) = (
        Server::of(wheel("good"), true),
        Server::of(wheel("other"), true),
    );
    let empty = Server::start(String::new(), Vec::new(), true);
    for settings in [
        format!(":env:.index-url='{}/'\r\n{}", good.url, other.settings()),
        format!("download.index-url='{}'\n{}", good.url, other.settings()),
        format!(
            "{0}global.extra-index-url='\\n{1}\\n{2}'",
            empty.settings(),
            empty.url,
            good.url
        ),
    ] {
        assert_eq!(fetched(Pip(settings, None)).unwrap(), "good");
    }
    let no_index = format!("{}:env:.no-index='1'", other.settings());
    assert_eq!(fetched(Pip(no_index, Some(wheel("good")))).unwrap(), "good");
    assert_eq!(other.sent.load(Relaxed), 0);
}

#[test]
fn pip_downloads_the_wheel_from_a_server_that_gives_no_parts() {
    let settings = Server::of(wheel("other"), false).settings();
    assert_eq!(
        fetched(Pip(settings.clone(), Some(wheel("good")))).unwrap(),
        "good"
    );
    let message = fetched(Pip(settings, None)).unwrap_err();
    assert!(message.contains("pip has no pen-kit==1.2.3"), "{message}");
}

#[test]
fn other_headers_than_the_pinned_ones_are_not_kept() {
    let escaping = zipped(&[("vendor/include/../../pen.h", b"good")]);
    for (wheel, cause) in [
        (wheel("other"), "wrong hash"),
        (escaping, "leads outside"),
        (wheel("good")[..1000].to_vec(), "is damaged"),
    ] {
        let settings = Server::of(wheel.clone(), true).settings();
        let message = fetched(Pip(settings, Some(wheel))).unwrap_err();
        assert!(
            message.contains(cause) && message.contains(FILE),
            "{message}"
        );
    }
}

#[test]
fn offline_the_missing_headers_are_named() {
    let message = fetched(Pip(String::new(), None)).unwrap_err();
    assert!(
        message.contains("--offline") && message.contains(FILE),
        "{message}"
    );
}

#[test]
fn a_release_gets_the_version_that_it_requires_or_else_the_newest() {
    let file = |version: &str| FILE.replace("1.2.3", version);
    let page = [
        link(FILE, ""),
        link(&file("1.10.0"), ""),
        link(&file("1.11.0"), "data-yanked"),
        link(&file("1.12.0").replace("x86_64", "aarch64"), ""),
    ];
    let server = Server::start(page.concat(), wheel("good"), true);
    for (requirement, version) in [
        ("pen-kit==1.2.3.*; extra == 'pen'", Some("1.2.3")),
        ("pen-kit<2,>=1.2.3", Some("1.2.3")),
        ("ink-kit==1.2.3", Some("1.10.0")),
        ("pen-kit==1.2.4", None),
    ] {
        let metadata = format!("Name: kit\nRequires-Dist: {requirement}\n");
        let package = zipped(&[("kit.dist-info/METADATA", metadata.as_bytes())]);
        let (dir, release) = (TempDir::new().unwrap(), Release::parse("1.2").unwrap());
        let resolve = |store: Store<Pip>| {
            let packages = ["pen-kit".to_owned()];
            store.resolve_libraries("1.2", &release, &packages).unwrap()
        };
        let found = resolve(store(&dir, Pip(server.settings(), Some(package))));
        let expected = version.map(|it| (file(it), pin()[FILE].clone()));
        assert_eq!(found, Pin::from_iter(expected), "{requirement}");
        assert_eq!(resolve(offline(&dir)), found);
        offline(&dir).headers(&found).unwrap();
    }
}
