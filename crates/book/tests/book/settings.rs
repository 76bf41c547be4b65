use fumai_book::story::documents::cards::CardField;
use fumai_book::story::documents::corrections::{Correction, CorrectionKind};
use fumai_book::story::documents::outline::Plan;
use fumai_book::story::documents::storylines::Storyline;
use fumai_book::story::documents::threads::{ThreadRow, ThreadStatus};

use crate::support::{TestBook, ch};

const WORLD: &str = "设定/世界观.md";

#[test]
fn a_document_keeps_its_line_ends_and_an_outside_edit() {
    let book = TestBook::new("修仙", &[(WORLD, "河\r\n山\r\n")]);
    let opened = book.open_document(WORLD).unwrap();
    assert_eq!(opened.text, "河\n山\n");
    let saved = book.save_document(WORLD, "河\n海\n", &opened.text).unwrap();
    assert_eq!((book.read(WORLD).as_str(), saved.conflict), ("河\r\n海\r\n", None));

    book.write(WORLD, "别处写的");
    assert!(book.save_document(WORLD, "我写的", "河\n海\n").unwrap().conflict.is_some());
    assert_eq!([book.read(WORLD), book.read("冲突副本/世界观 (1).md")], ["我写的", "别处写的"]);
}

#[test]
fn only_documents_can_be_saved_as_documents() {
    let book = TestBook::new("修仙", &[]);
    let before = book.snapshot();
    for path in ["book.toml", "正文/0001.txt", "设定/资料/../../book.toml", "设定/伏笔.md"] {
        assert!(book.save_document(path, "字", "").is_err(), "{path}");
    }
    assert!(book.delete_note("设定/文风.md").is_err());
    assert_eq!(book.snapshot(), before);
}

#[test]
fn notes_are_made_listed_and_deleted() {
    let book = TestBook::new("修仙", &[]);
    let note = book.create_note("Map/水路").unwrap();
    assert_eq!(book.create_note("map/水路").unwrap_err().code, "name_taken");
    assert_eq!(book.documents().unwrap()[6].path, note.path);
    book.delete_note(&note.path).unwrap();
    assert_eq!(book.documents().unwrap().len(), 6);
}

#[test]
fn a_plan_is_saved_unless_that_plan_changed_meanwhile() {
    const PLANS: &str = "大纲/章节规划.md";
    let book = TestBook::new("修仙", &[(PLANS, "## 第1章 夜\n打更\n## 第2章 晨\n还钱\n")]);
    let plans = book.plans();
    book.write(PLANS, "## 第1章 夜\n打更\n## 第2章 晨\n赖账\n");
    let rewritten = |plan: &Plan| Plan { text: "落水".into(), ..plan.clone() };
    book.save_plan(&rewritten(&plans[0]), Some(&plans[0])).unwrap();
    assert_eq!(book.save_plan(&rewritten(&plans[1]), Some(&plans[1])).unwrap_err().code, "changed_meanwhile");
    book.save_plan(&rewritten(&Plan::empty(ch(3).into())), None).unwrap();
    assert_eq!(book.read(PLANS), "## 第1章 夜\n\n落水\n## 第2章 晨\n赖账\n\n## 第3章\n\n落水\n");
}

#[test]
fn renaming_a_card_moves_it_and_remembers_the_name() {
    let book = TestBook::new("修仙", &[("设定/人物/陆青.md", "")]);
    let mut draft = book.create_card("沈照").unwrap();
    draft.card.state.push(CardField { field: "位置".into(), value: "渡口".into() });
    draft.card.name = "陆青".into();
    assert_eq!(book.save_card(&draft).unwrap_err().code, "name_taken");

    draft.card.name = "沈/昭".into();
    let saved = book.save_card(&draft).unwrap();
    assert_eq!(
        (saved.card.name.as_str(), saved.card.former_names.as_slice()),
        ("沈/昭", ["沈照".to_owned()].as_slice())
    );
    assert_eq!(book.open_card(&book.cast_members().unwrap()[0].path).unwrap().card, saved.card);
    assert!(!book.path(&draft.path).exists());

    book.write(&saved.path, "别处写的");
    assert_eq!(book.save_card(&saved).unwrap_err().code, "changed_meanwhile");
    book.delete_card(&saved.path).unwrap();
    book.undo().unwrap();
    assert_eq!(book.read(&saved.path), "别处写的");
}

#[test]
fn a_threads_id_is_not_given_again() {
    let book = TestBook::new("修仙", &[("正文/0009 夜.txt", "第9章 夜\n\n开船。")]);
    let draft = ThreadRow { content: "铜钱|背面".into(), target_text: "第8-9章".into(), ..ThreadRow::default() };
    let first = book.add_thread(&draft).unwrap();
    book.remove_thread(&first.id).unwrap();
    let mut second = book.add_thread(&draft).unwrap();
    assert_eq!([first.id.as_str(), &second.id], ["V1", "V2"]);

    (second.status, second.ended_chapter) = (ThreadStatus::Resolved, Some(ch(9)));
    book.update_thread(&second).unwrap();
    assert_eq!(book.thread_rows(), [second]);
    assert_eq!(book.update_thread(&first).unwrap_err().code, "setting_missing");
    assert_eq!(book.add_thread(&ThreadRow::default()).unwrap_err().code, "setting_empty");
}

#[test]
fn corrections_and_storylines_are_added_changed_and_removed() {
    let book = TestBook::new("修仙", &[]);
    let (subject, description, remedy) = (String::new(), "称呼\n写错".to_owned(), String::new());
    let old = Correction { chapter: ch(3), kind: CorrectionKind::Character, subject, description, remedy };
    let new = Correction { remedy: "改口".into(), ..old.clone() };
    book.add_correction(&old).unwrap();
    book.update_correction(&old, &new).unwrap();
    assert_eq!(book.corrections().unwrap(), std::slice::from_ref(&new));
    book.remove_correction(&new).unwrap();
    assert_eq!(book.corrections().unwrap(), []);

    let draft = Storyline { name: "水路".into(), ..Storyline::default() };
    let (first, mut second) = (book.add_storyline(&draft).unwrap(), book.add_storyline(&draft).unwrap());
    (second.members, second.convergence) = (vec!["沈照".into()], vec![ch(7).into()]);
    second.convergence_text = "7".into();
    book.update_storyline(&second).unwrap();
    book.remove_storyline(&first.id).unwrap();
    assert_eq!(book.storylines().unwrap(), [second]);
}
