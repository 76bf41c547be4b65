//! The native menu bar. The page says what is in it, and hears what is chosen.

use fumai_book::text::{Language, Phrase, phrase};
use fumai_commands::{Event, Host, MenuEntry, MenuName, MenuSection};
use tauri::menu::{Menu, MenuEvent, MenuItem, PredefinedMenuItem as Predefined, Submenu};
use tauri::{AppHandle, Manager, Wry};

use crate::host::{Desktop, WINDOW};

const QUIT: &str = "quit";
const ON_MAC: bool = cfg!(target_os = "macos");

/// The bar is there from the start and only its contents change, so the page under it never jumps.
pub fn empty_bar(app: &AppHandle) -> tauri::Result<Menu<Wry>> {
    Menu::with_items(app, &[&Submenu::new(app, " ", true)?])
}

pub fn on_chosen(app: &AppHandle, event: MenuEvent) {
    if event.id != QUIT {
        Desktop(app.clone()).tell(Event::MenuChosen(event.id.0));
    } else if let Some(window) = app.get_webview_window(WINDOW) {
        // Unlike the predefined Quit, closing lets the page save first.
        window.close().ok();
    }
}

pub fn fill(app: &AppHandle, language: Language, sections: &[MenuSection]) -> tauri::Result<()> {
    Filler { app, language }.fill(sections)
}

type MakePredefined = fn(&AppHandle, Option<&str>) -> tauri::Result<Predefined<Wry>>;

struct Filler<'a> {
    app: &'a AppHandle,
    language: Language,
}

impl Filler<'_> {
    fn fill(&self, sections: &[MenuSection]) -> tauri::Result<()> {
        let Some(bar) = self.app.menu() else { return Ok(()) };
        // The menus are made anew, since under GTK a title cannot be changed.
        while bar.remove_at(0)?.is_some() {}
        if ON_MAC {
            let own = Submenu::new(self.app, "Fumai", true)?;
            self.add_leaving(&own)?;
            bar.append(&own)?;
        }
        let titles = [
            (MenuName::File, phrase!("文件", "File")),
            (MenuName::Edit, phrase!("编辑", "Edit")),
            (MenuName::View, phrase!("视图", "View")),
            (MenuName::Go, phrase!("前往", "Go")),
            (MenuName::Help, phrase!("帮助", "Help")),
        ];
        for (name, title) in titles {
            let menu = Submenu::new(self.app, title.text(self.language), true)?;
            if name == MenuName::Edit {
                self.add_editing(&menu)?;
            }
            for section in sections.iter().filter(|section| section.menu == name && !section.entries.is_empty()) {
                self.add(&menu, &section.entries)?;
            }
            if name == MenuName::File && !ON_MAC {
                self.add_leaving(&menu)?;
            }
            if !menu.items()?.is_empty() {
                bar.append(&menu)?;
            }
        }
        Ok(())
    }

    fn divide(&self, menu: &Submenu<Wry>) -> tauri::Result<()> {
        if menu.items()?.is_empty() { Ok(()) } else { menu.append(&Predefined::separator(self.app)?) }
    }

    fn add(&self, menu: &Submenu<Wry>, entries: &[MenuEntry]) -> tauri::Result<()> {
        self.divide(menu)?;
        entries.iter().try_for_each(|MenuEntry { id, text, accelerator, enabled }| {
            menu.append(&MenuItem::with_id(self.app, id, text, *enabled, accelerator.as_ref())?)
        })
    }

    fn add_predefined(&self, menu: &Submenu<Wry>, items: &[(MakePredefined, Phrase)]) -> tauri::Result<()> {
        self.divide(menu)?;
        items.iter().try_for_each(|(make, text)| menu.append(&make(self.app, Some(text.text(self.language)))?))
    }

    /// On macOS the keys work only through these items. Under GTK the keys work without them, and the items do nothing.
    fn add_editing(&self, menu: &Submenu<Wry>) -> tauri::Result<()> {
        if cfg!(target_os = "linux") {
            return Ok(());
        }
        self.add_predefined(
            menu,
            &[(Predefined::undo, phrase!("撤销", "Undo")), (Predefined::redo, phrase!("重做", "Redo"))],
        )?;
        self.add_predefined(
            menu,
            &[
                (Predefined::cut, phrase!("剪切", "Cut")),
                (Predefined::copy, phrase!("复制", "Copy")),
                (Predefined::paste, phrase!("粘贴", "Paste")),
                (Predefined::select_all, phrase!("全选", "Select All")),
            ],
        )
    }

    fn add_leaving(&self, menu: &Submenu<Wry>) -> tauri::Result<()> {
        if ON_MAC {
            self.add_predefined(
                menu,
                &[
                    (Predefined::hide, phrase!("隐藏伏脉", "Hide Fumai")),
                    (Predefined::hide_others, phrase!("隐藏其他", "Hide Others")),
                    (Predefined::minimize, phrase!("最小化", "Minimize")),
                ],
            )?;
        }
        let text = phrase!("退出伏脉", "Quit Fumai").text(self.language).to_owned();
        self.add(menu, &[MenuEntry { id: QUIT.into(), text, accelerator: Some("CmdOrCtrl+Q".into()), enabled: true }])
    }
}
