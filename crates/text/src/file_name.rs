//! Turning titles into file names that every system accepts.

/// Leaves room for a number and an extension within 255 bytes, and for the folders within Windows' 260 characters.
const MAX_CHARS: usize = 48;

/// A name without extension that Windows, macOS and Linux all accept. Empty when the title has nothing to keep.
pub fn safe(title: &str) -> String {
    let words: Vec<_> =
        title.split(|c: char| crate::line::is_blank(c) || c.is_control()).filter(|w| !w.is_empty()).collect();
    let name: String = words.join(" ").chars().map(legal).take(MAX_CHARS).collect();
    // A leading dot hides a file, and a leading tilde marks a lock file.
    let name = name.trim_start_matches(['.', '~', ' ']).trim_end_matches(['.', '~', ' ']);
    if is_device(name) { format!("_{name}") } else { name.to_owned() }
}

/// Whether Windows refuses the name, or takes it for something other than a file.
pub fn is_special_on_windows(name: &str) -> bool {
    name.ends_with(['.', ' ']) || name.contains(|c| c < ' ' || legal(c) != c) || is_device(name)
}

/// Replaces a forbidden character with its full-width form.
fn legal(c: char) -> char {
    match c {
        '/' => '／',
        '\\' => '＼',
        ':' => '：',
        '*' => '＊',
        '?' => '？',
        '"' => '＂',
        '<' => '＜',
        '>' => '＞',
        '|' => '｜',
        _ => c,
    }
}

fn is_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).trim_end().to_ascii_uppercase();
    let port = stem.strip_prefix("COM").or_else(|| stem.strip_prefix("LPT"));
    matches!(stem.as_str(), "CON" | "PRN" | "AUX" | "NUL" | "CONIN$" | "CONOUT$")
        || port.is_some_and(|port| port.chars().count() == 1 && "0123456789¹²³".contains(port))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn forbidden_characters_become_their_twins() {
        assert_eq!(safe(" 生/死:谁?\n　下 "), "生／死：谁？ 下");
        assert_eq!(safe("../.."), "／");
    }

    #[test]
    fn devices_dots_and_long_titles_are_made_harmless() {
        assert_eq!(["con", "COM1.x", "Conan", "...", ".等等..."].map(safe), ["_con", "_COM1.x", "Conan", "", "等等"]);
        assert!(safe(&"𠮷".repeat(300)).len() < 200);
    }
}
