use fumai_book::model::prompt::PromptKind;

forward! {
    own_template(kind: PromptKind) -> String;
}
