//! Every kind of call, against a stand-in for each known service.

use fumai_book::model::{Client, Preset};
use fumai_book::{BookQuestion, EditRequest, RunKind, RunModels, RunRequest};
use fumai_text::offset::Span;

use super::stand_ins::{MODELS, StandIn};
use super::*;
use crate::moving_in::answer;
use crate::verifying::{EARLIER, SLIP, claims, slipped, verdict};

const QUESTION: &str = "红绳系在哪只手上？";

fn reply_to(prompt: &str) -> String {
    match prompt {
        _ if prompt.contains(QUESTION) => json!({ "answer": "左手。", "quotes": [EARLIER] }).to_string(),
        _ if prompt.contains("contradictions") => verdict(&[EARLIER]),
        _ if prompt.contains("digests") => answer(prompt),
        _ if prompt.contains("<novel>") => DRAFT.into(),
        _ => json!({ "summary": SLIP, "claims": claims() }).to_string(),
    }
}

#[tokio::test]
async fn every_kind_of_call_works_with_each_presets_defaults() {
    let cap = SpendingCap::default();
    for preset in Preset::all() {
        let Some(model) = MODELS.into_iter().find(|model| model.preset == preset.id) else { continue };
        let service = StandIn::start(model, reply_to);
        let base_url = service.mock.url.clone();
        let profile = ModelProfile { base_url, model: model.name.into(), key_variable: None, ..preset.profile() };
        let (new, written) = (planned(), slipped());

        let order = DraftOrder { length: Some(10), ..order(2) };
        let drafted = new.draft_chapter(&order, &profile, cap, &quiet()).await.unwrap();
        assert!(drafted.candidate.is_none() && drafted.incomplete.is_none(), "{model:?}");
        let passage = EditRequest { span: Span { from: 0, to: 9 }, ..EditRequest::default() };
        assert!(new.edit_by_model(ch(1), &passage, &profile, &quiet()).await.unwrap().text.contains("船来了"));

        written.read_chapter(ch(11), &profile, cap, &quiet()).await.unwrap();
        assert_eq!(written.contradictions().unwrap().chapters.len(), 1, "{model:?}");
        let question = BookQuestion { text: QUESTION.into(), at: None };
        assert_eq!(written.ask(&question, &profile, cap, &quiet()).await.unwrap().quotes.len(), 1);
        let moving_in = RunRequest { kind: RunKind::Remember, range: None, length: None, cap };
        let models = RunModels { drafting: None, reading: profile.clone() };
        assert_eq!(written.start_run(&moving_in, &models, &quiet()).await.unwrap().stop, None, "{model:?}");

        let billed: u64 = service.bills().iter().map(|bill| bill.output).sum();
        let calls = [&new, &written].into_iter().flat_map(|book| book.usage().unwrap().calls);
        assert_eq!(calls.map(|call| u64::from(call.output.unwrap())).sum::<u64>(), billed, "{model:?}");
        Client::new(profile).unwrap().test().await.unwrap();
        assert!(service.bills().iter().all(|bill| bill.reasoning == 0 && !bill.is_cut), "{model:?}");
    }
}
