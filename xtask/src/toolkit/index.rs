//! Reads parts of a wheel from the index that pip is set to use, without downloading the rest.

use std::collections::BTreeMap;
use std::io::{self, Read, Seek, SeekFrom};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use iri_string::types::{UriAbsoluteStr, UriReferenceStr};
use scraper::{Html, Selector};
use ureq::tls::{PemItem, RootCerts, TlsConfig};

use crate::cache;

/// What pip uses unless it is told otherwise.
const DEFAULT_INDEX: &str = "https://pypi.org/simple";

/// The least that one request asks for. Headers lie side by side, so most come with their neighbours.
const BLOCK_BYTES: u64 = 1 << 17;

pub(super) struct Index {
    agent: ureq::Agent,
    /// These can hold passwords, so no message shows one.
    urls: Vec<String>,
}

impl Index {
    /// Follows these settings, as `pip config list` prints them.
    pub fn new(settings: &str) -> Result<Self> {
        let lines = settings.lines().filter_map(|line| line.split_once('='));
        let settings =
            BTreeMap::from_iter(lines.map(|(key, value)| (key, value.trim_matches(['\'', '"']))));
        let setting = |name: &str| {
            let keys = [":env:", "download", "global"].map(|section| format!("{section}.{name}"));
            keys.iter()
                .find_map(|key| settings.get(key.as_str()).copied())
        };
        let extra = setting("extra-index-url")
            .unwrap_or_default()
            .replace("\\n", " ");
        let urls = [setting("index-url").unwrap_or(DEFAULT_INDEX)]
            .into_iter()
            .chain(extra.split_whitespace());
        let is_off = setting("no-index")
            .is_some_and(|it| !["0", "false", "no", "off"].contains(&&*it.to_lowercase()));

        let roots = match setting("cert") {
            Some(file) => RootCerts::new_with_certs(&certificates(&cache::read(file.as_ref())?)),
            None => RootCerts::PlatformVerifier,
        };
        let mut config = ureq::Agent::config_builder()
            .tls_config(TlsConfig::builder().root_certs(roots).build())
            .timeout_global(Some(Duration::from_secs(180)));
        if let Some(proxy) = setting("proxy") {
            config = config.proxy(Some(ureq::Proxy::new(proxy)?));
        }
        Ok(Self {
            agent: config.build().into(),
            urls: urls.filter(|_| !is_off).map(str::to_owned).collect(),
        })
    }

    /// The address of each file of a package that is not yanked, by its name.
    pub fn files(&self, package: &str) -> Result<BTreeMap<String, String>> {
        let (mut files, mut failure) = (BTreeMap::new(), None);
        for url in self.urls.iter().rev() {
            match self.links(&format!("{}/{package}/", url.trim_end_matches('/'))) {
                Ok(links) => files.extend(links),
                Err(cause) => failure = Some(cause),
            }
        }
        failure.filter(|_| files.is_empty()).map_or(Ok(files), Err)
    }

    fn links(&self, page: &str) -> Result<Vec<(String, String)>> {
        let base = UriAbsoluteStr::new(page).context("pip's index is no plain URL")?;
        let mut response = self.agent.get(page).header("Accept", "text/html").call()?;
        let html = Html::parse_document(&response.body_mut().read_to_string()?);
        let selector = Selector::parse("a[href]:not([data-yanked])").expect("it is valid");
        let link = |anchor: scraper::ElementRef<'_>| {
            let path = UriReferenceStr::new(anchor.attr("href")?.split('#').next()?).ok()?;
            Some((
                String::from_iter(anchor.text()).trim().to_owned(),
                path.resolve_against(base).to_string(),
            ))
        };
        Ok(html.select(&selector).filter_map(link).collect())
    }

    /// The file at `url`, of which only what is read is fetched.
    pub fn open(&self, url: &str) -> Result<Remote<'_>> {
        let (agent, url) = (&self.agent, url.to_owned());
        let mut remote = Remote {
            agent,
            url,
            length: 0,
            position: 0,
            block: Vec::new(),
            block_start: 0,
        };
        remote.length = remote.fetch(0, 0)?;
        Ok(remote)
    }
}

fn certificates(pem: &[u8]) -> Vec<ureq::tls::Certificate<'static>> {
    let certificate = |item| match item {
        Ok(PemItem::Certificate(it)) => Some(it),
        _ => None,
    };
    ureq::tls::parse_pem(pem).filter_map(certificate).collect()
}

pub(super) struct Remote<'a> {
    agent: &'a ureq::Agent,
    url: String,
    length: u64,
    position: u64,
    /// What the last request gave, and where that starts.
    block: Vec<u8>,
    block_start: u64,
}

impl Remote<'_> {
    /// Gets the bytes from `first` to `last`, and gives the length of the whole file.
    fn fetch(&mut self, first: u64, last: u64) -> Result<u64> {
        let range = format!("bytes={first}-{last}");
        let mut response = self.agent.get(&self.url).header("Range", &range).call()?;
        let given = response
            .headers()
            .get("Content-Range")
            .and_then(|it| it.to_str().ok());
        let length = given.and_then(|it| {
            it.strip_prefix(&format!("bytes {first}-{last}/"))?
                .parse()
                .ok()
        });
        let length = length.context("the server does not give parts of a file")?;
        (self.block, self.block_start) = (response.body_mut().read_to_vec()?, first);
        ensure!(
            self.block.len() as u64 == last - first + 1,
            "the server's answer is cut short"
        );
        Ok(length)
    }
}

impl Read for Remote<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.position >= self.length {
            return Ok(0);
        }
        if !(self.block_start..self.block_start + self.block.len() as u64).contains(&self.position)
        {
            // A zip file is read backwards from its end, so the last block is a whole one too.
            let first = self.position.min(self.length.saturating_sub(BLOCK_BYTES));
            self.fetch(first, (first + BLOCK_BYTES).min(self.length) - 1)
                .map_err(io::Error::other)?;
        }
        let count = (&self.block[(self.position - self.block_start) as usize..]).read(buffer)?;
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for Remote<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(offset) => Some(offset),
            SeekFrom::End(offset) => self.length.checked_add_signed(offset),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}
