//! What the user asks to open.

use std::ffi::OsStr;
use std::fmt;
use std::path::{Path, PathBuf};

use super::typed::typed_path;
use crate::error::{Error, Result};

/// A file, a folder, a built-in demo or a generator address.
#[derive(Clone, Debug, Eq)]
pub enum Source {
    Path(PathBuf),
    /// `demo:NAME`.
    Demo(String),
    Address(Address),
}

/// `SCHEME:key=value,key=value`: the inputs of a map generator.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    pub scheme: String,
    /// Everything after the colon.
    pub body: String,
}

impl Source {
    /// A name that exists on disk is always a path. A scheme has two letters or more, so `C:` is not one.
    pub fn parse(text: impl AsRef<OsStr>) -> Self {
        let path = Path::new(text.as_ref());
        let is_scheme =
            |word: &str| word.len() > 1 && word.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'-');
        match path.to_str().and_then(|text| text.split_once(':')) {
            Some((scheme, body)) if is_scheme(scheme) && !path.exists() => match scheme.to_lowercase() {
                scheme if scheme == "demo" => Self::Demo(body.to_lowercase()),
                scheme => Self::Address(Address { scheme, body: body.to_owned() }),
            },
            _ => Self::Path(typed_path(path, dirs::home_dir().as_deref())),
        }
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Path(path) => Some(path),
            Self::Demo(_) | Self::Address(_) => None,
        }
    }

    /// The same source, whatever the working folder.
    pub fn absolute(self) -> Self {
        match self {
            Self::Path(path) => Self::Path(std::path::absolute(&path).unwrap_or(path)),
            other => other,
        }
    }

    /// A name short enough for a tab: a path's last part.
    pub fn short_name(&self) -> String {
        self.path()
            .and_then(Path::file_name)
            .map_or_else(|| self.to_string(), |name| name.to_string_lossy().into())
    }
}

/// On Windows `c:\civ\civil0.map` and `C:\CIV\CIVIL0.MAP` are one map.
impl PartialEq for Source {
    fn eq(&self, other: &Self) -> bool {
        let lower = |path: &Path| PathBuf::from(path.to_string_lossy().to_lowercase());
        match (self, other) {
            (Self::Path(a), Self::Path(b)) => a == b || (cfg!(windows) && lower(a) == lower(b)),
            (Self::Demo(a), Self::Demo(b)) => a == b,
            (Self::Address(a), Self::Address(b)) => a == b,
            _ => false,
        }
    }
}

impl Address {
    pub fn new<'a>(scheme: &str, pairs: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let pairs: Vec<String> = pairs.into_iter().map(|(key, value)| format!("{key}={value}")).collect();
        Self { scheme: scheme.to_owned(), body: pairs.join(",") }
    }

    /// The keys and values, in the order written.
    pub fn pairs(&self) -> Result<Vec<(&str, &str)>> {
        let parts = self.body.split(',').map(str::trim).filter(|part| !part.is_empty());
        parts
            .map(|part| match part.split_once('=') {
                Some((key, value)) => Ok((key.trim(), value.trim())),
                None => Err(Error::usage(format!("`{part}` in the address has no value"))
                    .hint(format!("Write {}:key=value,key=value.", self.scheme))),
            })
            .collect()
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Path(path) => write!(f, "{}", path.display()),
            Self::Demo(name) => write!(f, "demo:{name}"),
            Self::Address(Address { scheme, body }) => write!(f, "{scheme}:{body}"),
        }
    }
}

/// One spelling for a file or folder, however it was typed. Windows ignores letter case.
pub fn identity(path: &std::path::Path) -> String {
    let full = path.canonicalize().or_else(|_| std::path::absolute(path)).unwrap_or_else(|_| path.to_owned());
    let text = full.to_string_lossy();
    if cfg!(windows) { text.trim_start_matches(r"\\?\").to_lowercase() } else { text.into_owned() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tells_demos_addresses_and_paths_apart() {
        assert_eq!(Source::parse("demo:Civ1"), Source::Demo("civ1".into()));
        assert_eq!(Source::parse(r"C:\CIV\CIVIL0.MAP"), Source::Path(r"C:\CIV\CIVIL0.MAP".into()));
        let Source::Address(address) = Source::parse("maker:seed=1, size=small") else { panic!() };
        assert_eq!(address.pairs().unwrap(), [("seed", "1"), ("size", "small")]);
    }
}
