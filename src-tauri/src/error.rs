use fumai_book::text::{Fault, phrase};

pub enum ShellError {
    NoOpenBook,
    /// The page named a path that the author neither dropped nor chose.
    NotGranted(String),
    /// The author said no to a model service.
    NotAllowed,
}

impl From<ShellError> for Fault {
    fn from(error: ShellError) -> Self {
        match error {
            ShellError::NoOpenBook => Fault::new("no_open_book", phrase!("现在没有打开的书。", "No book is open."))
                .advise(phrase!("请先从书架上打开一本。", "Open one from the shelf.")),
            ShellError::NotAllowed => Fault::new(
                "model_not_allowed",
                phrase!("已取消，没有连接，也没有保存。", "Cancelled: nothing was contacted or saved."),
            )
            .advise(phrase!(
                "要用这个服务，请再试一次并选“允许”。",
                "To use this service, try again and choose Allow."
            )),
            ShellError::NotGranted(path) => {
                Fault::new("path_not_granted", phrase!("伏脉没有获准读取 {path}。", "Fumai may not read {path}."))
                    .advise(phrase!(
                        "请把它拖进窗口，或在对话框里选中它。",
                        "Drop it on the window, or choose it in the dialog."
                    ))
            }
        }
    }
}
