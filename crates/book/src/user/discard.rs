//! Deleting a whole book, which only ever means moving it to the system's trash.

use crate::prelude::*;
use crate::user::Library;

#[cfg(not(target_os = "macos"))]
use trash::delete as move_to_trash;

impl Library {
    /// Refuses a folder that is not a book on the shelf, or that holds the backups or another book.
    pub fn trash_book(&self, root: &Path) -> Result<()> {
        let (own, others): (Vec<_>, Vec<_>) =
            self.books()?.into_iter().map(|book| PathBuf::from(book.path)).partition(|path| path == root);
        let real = root.canonicalize().ok().filter(|_| !own.is_empty() && Book::exists_in(root));
        let real = real.ok_or_else(|| DiscardError::NotOnShelf(root.to_owned()))?;
        let mut precious = others.into_iter().chain([self.backup_folder()?, self.books_folder()]);
        if let Some(held) = precious.find(|path| path.canonicalize().is_ok_and(|path| path.starts_with(&real))) {
            return Err(DiscardError::HoldsMore(held).into());
        }
        move_to_trash(root).map_err(|_| DiscardError::NoTrash(root.to_owned()))?;
        self.forget(root)
    }
}

/// The default asks Finder to do it, which the hardened runtime forbids.
#[cfg(target_os = "macos")]
fn move_to_trash(folder: &Path) -> Result<(), trash::Error> {
    use trash::macos::{DeleteMethod, TrashContextExtMacos};
    let mut trash = trash::TrashContext::default();
    trash.set_delete_method(DeleteMethod::NsFileManager);
    trash.delete(folder)
}

faults! {
    enum DiscardError {
        NotOnShelf(place: PathBuf) => "not_on_shelf",
            phrase!("{place} 不是书架上的书", "{place} is not a book on the shelf", place = place.display()),
            delete_by_hand();
        HoldsMore(place: PathBuf) => "folder_holds_more",
            phrase!("这本书的文件夹里还有 {place}", "The book's folder also holds {place}", place = place.display()),
            delete_by_hand();
        NoTrash(place: PathBuf) => "trash_failed",
            phrase!(
                "无法把 {place} 移到回收站：它正被占用，或那个磁盘没有回收站",
                "{place} cannot go to the trash: it is in use, or its drive has no trash",
                place = place.display()
            ),
            delete_by_hand();
    }
}

fn delete_by_hand() -> Phrase {
    phrase!("确实要删，请在文件管理器里动手。", "If it must go, delete it in the file manager.")
}
