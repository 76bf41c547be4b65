//! What editors, systems and careful authors leave beside a book's files.

const LOCKS: [&str; 2] = [".~", "~$"];
const BACKUPS: [&str; 9] = ["~", ".bak", ".backup", ".old", ".orig", ".tmp", ".swp", ".wbk", ".asd"];
const CLUTTER: [&str; 3] = ["thumbs.db", "desktop.ini", "__macosx"];
const COPY_WORDS: [&str; 11] =
    ["副本", "复制", "複製", "备份", "備份", "旧版", "旧稿", "废稿", "copy", "backup", "bak"];

/// By its name alone, a lock file or an editor's backup.
pub(super) fn is_leftover(name: &str) -> bool {
    LOCKS.iter().any(|mark| name.starts_with(mark)) || BACKUPS.iter().any(|mark| name.ends_with(mark))
}

/// The system's own files, which no author knows of.
pub(super) fn is_clutter(name: &str) -> bool {
    CLUTTER.contains(&name.to_lowercase().as_str())
}

/// The name without a trailing number or date.
fn uncounted(name: &str) -> &str {
    name.trim_end_matches(|c: char| !c.is_alphabetic())
}

pub(super) fn is_backup_folder(name: &str) -> bool {
    let name = name.to_lowercase();
    let name = uncounted(&name).trim_start_matches(|c: char| !c.is_alphabetic());
    // 副本 is also a dungeon, which a book's notes may have a folder for.
    let ends = ["备份", "備份", "旧稿", "废稿", "backup", "backups"].iter().any(|word| name.ends_with(word));
    (ends && !name.starts_with('第')) || ["bak", "old", "旧版", "历史版本", "回收站"].contains(&name)
}

/// The original's name, if this looks like a copy: 第3章.txt for `第3章 - 副本 (2).txt` or `第3章_backup_0105.txt`.
pub(super) fn original_of(name: &str) -> Option<String> {
    let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    let stem = uncounted(stem);
    let lower = stem.to_ascii_lowercase();
    let marked = &stem[..COPY_WORDS.iter().find_map(|word| lower.strip_suffix(word))?.len()];
    let original = marked.trim_end_matches([' ', '-', '_', '.', '(', '（', '的']);
    (!original.is_empty() && original.len() < marked.len()).then(|| format!("{original}{extension}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_names_its_original() {
        for copy in ["第3章 - 副本 (2).txt", "第3章_backup_0105.txt", "第3章（备份）.txt", "第3章 Copy.txt"]
        {
            assert_eq!(original_of(copy).as_deref(), Some("第3章.txt"), "{copy}");
        }
        assert_eq!(["第3章 进入副本.txt", "副本.md", "第3章(2).txt"].map(original_of), [None, None, None]);
    }

    #[test]
    fn a_folder_of_backups_is_told_from_a_volume() {
        assert!(["备份", "正文备份0105", "_Backups", "99-废稿"].into_iter().all(is_backup_folder));
        assert!(!["副本", "第二卷 记忆备份", "正文", "gold"].into_iter().any(is_backup_folder));
    }
}
