//! From the bytes of saves and terrain files to typed data.

pub mod terrain_file;

/// The key of a resource's path: `Template\WoodHouse.rsc:resource` is `woodhouse`.
pub fn key_of(path: &str) -> String {
    let name = path.rsplit(['\\', '/']).next().unwrap_or(path).to_lowercase();
    let (file, member) = name.split_once(':').unwrap_or((&name, ""));
    let file = file.strip_suffix(".rsc").unwrap_or(file);
    let key = if matches!(member, "" | "resource") { file.to_owned() } else { format!("{file}-{member}") };
    key.replace(|letter: char| !letter.is_ascii_alphanumeric(), "-")
}
