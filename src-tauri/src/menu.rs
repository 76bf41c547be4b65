//! The native menu bar. The page says what is in it, and hears what is chosen.

use fumai_book::text::{Fault, Language, Phrase, phrase};
use serde::{Deserialize, Serialize};
use specta::Type;
use tauri::menu::{Menu, MenuEvent, MenuItem, PredefinedMenuItem as Predefined, Submenu};
use tauri::{AppHandle, Manager, Wry};
use tauri_specta::Event;

const QUIT: &str = "quit";
const ON_MAC: bool = cfg!(target_os = "macos");

#[derive(Debug, Clone, Serialize, Deserialize, Type, Event)]
pub struct MenuChosen(String);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum MenuName {
    File,
    Edit,
    View,
    Go,
    Help,
}

#[derive(Debug, Deserialize, Type)]
pub struct MenuSection {
    menu: MenuName,
    entries: Vec<MenuEntry>,
}

#[derive(Debug, Deserialize, Type)]
pub struct MenuEntry {
    id: String,
    text: String,
    accelerator: Option<String>,
    enabled: bool,
}

impl MenuName {
    const ALL: [Self; 5] = [Self::File, Self::Edit, Self::View, Self::Go, Self::Help];

    fn title(self) -> Phrase {
        match self {
            Self::File => phrase!("文件", "File"),
            Self::Edit => phrase!("编辑", "Edit"),
            Self::View => phrase!("视图", "View"),
            Self::Go => phrase!("前往", "Go"),
            Self::Help => phrase!("帮助", "Help"),
        }
    }
}

/// The bar is there from the start and only its contents change, so the page under it never jumps.
pub fn empty_bar(app: &AppHandle) -> tauri::Result<Menu<Wry>> {
    Menu::with_items(app, &[&Submenu::new(app, " ", true)?])
}

pub fn on_chosen(app: &AppHandle, event: MenuEvent) {
    if event.id != QUIT {
        MenuChosen(event.id.0).emit(app).ok();
    } else if let Some(window) = app.get_webview_window("main") {
        // Unlike the predefined Quit, closing lets the page save first.
        window.close().ok();
    }
}

/// Not async, so that two calls cannot interleave.
#[tauri::command]
#[specta::specta]
pub fn set_menus(app: AppHandle, language: Language, sections: Vec<MenuSection>) -> Result<(), Fault> {
    Filler { app: &app, language }.fill(&sections).map_err(|cause| {
        Fault::new("menu_failed", phrase!("菜单没能更新：{cause}", "The menus could not be updated: {cause}"))
    })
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
        for name in MenuName::ALL {
            let menu = Submenu::new(self.app, name.title().text(self.language), true)?;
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
