use fumai_book::text::{faults, phrase};

faults! {
    pub enum CommandError {
        Unknown(name: String) => "unknown_command", phrase!("没有 {name} 这条命令。", "There is no command {name}.");
        BadInput(name: &'static str, cause: serde_json::Error) => "bad_input",
            phrase!("参数 {name} 不对：{cause}", "The input {name} is wrong: {cause}");
        /// The command panicked.
        Internal => "internal_error",
            phrase!("伏脉自己出了错，这一步没有做完。", "Fumai made an error of its own, and did not finish this."),
            phrase!(
                "已保存的文字不受影响。如果再试还是这样，请在“帮助 › 检查这本书”里复制诊断信息，发给我们。",
                "Your saved text is safe. If it happens again, copy the diagnostics under Help › Check this book, and send them to us."
            );
        NoOpenBook => "no_open_book",
            phrase!("现在没有打开的书。", "No book is open."),
            phrase!("请先从书架上打开一本。", "Open one from the shelf.");
        /// The page named a path that the author neither dropped nor chose.
        NotGranted(path: String) => "path_not_granted",
            phrase!("伏脉没有获准读取 {path}。", "Fumai may not read {path}."),
            phrase!("请把它拖进窗口，或在对话框里选中它。", "Drop it on the window, or choose it in the dialog.");
        /// The author said no to a model service.
        NotAllowed => "model_not_allowed",
            phrase!("已取消，没有连接，也没有保存。", "Cancelled: nothing was contacted or saved."),
            phrase!("要用这个服务，请再试一次并选“允许”。", "To use this service, try again and choose Allow.");
        JobRunning => "job_running",
            phrase!("模型还在做上一件事", "The model is still at work"),
            phrase!("等它做完，或先中止它。", "Wait for it, or stop it first.");
    }
}
