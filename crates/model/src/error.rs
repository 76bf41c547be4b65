//! What can be wrong with a profile, and how a call can fall short.

use std::fmt;
use std::time::Duration;

use fumai_text::{Fault, Phrase, faults, phrase};

faults! {
    pub enum SetupError {
        Address => "model_address",
            phrase!("服务地址不是一个网址", "The service's address is not a web address"),
            phrase!(
                "填写以 https:// 或 http:// 开头的接口地址。",
                "Give the address that begins with https:// or http://."
            );
        SecretInAddress => "model_address",
            phrase!("服务地址里带有账号或参数", "The service's address holds a login or a query"),
            phrase!(
                "去掉账号和问号之后的部分，密钥另填。",
                "Leave out the login and all from the question mark on; give the key separately."
            );
        Exposed => "model_key_exposed",
            phrase!(
                "这个地址不加密，密钥会在网上泄露",
                "This address is not encrypted, and the key would leak on its way"
            ),
            phrase!("改用 https:// 开头的地址。", "Use an address that begins with https://.");
        Variable => "model_variable",
            phrase!(
                "环境变量名只能用大写字母、数字和下划线",
                "A variable's name takes only capitals, digits and underscores"
            ),
            phrase!(
                "这里填变量的名字，如 MY_API_KEY，而不是密钥本身。",
                "Give its name, such as MY_API_KEY, and not the key itself."
            );
        KeyShape => "model_key_malformed",
            phrase!("密钥是空的，或夹有空格、中文等字符", "The key is empty, or holds spaces or unusual characters"),
            phrase!("从服务商的网站重新复制一次。", "Copy it again from the service's site.");
        NoKeychain => "no_keychain",
            phrase!("系统的钥匙串不存在或没有解锁", "The system's keychain is missing or locked"),
            phrase!(
                "解锁钥匙串；或把密钥放进环境变量，并在模型设置里填上变量名。",
                "Unlock it, or put the key in an environment variable and name that in the profile."
            );
        NoModel => "model_unnamed",
            phrase!("还没有填写模型的名字", "No model is named yet"),
            phrase!("从服务的模型列表里选一个。", "Pick one from the service's list of models.");
        ModelName => "model_name_malformed",
            phrase!("模型的名字不能以“-”开头", "A model's name cannot begin with a dash"),
            phrase!("从服务的模型列表里选一个。", "Pick one from the service's list of models.");
        Price => "model_price",
            phrase!("价格必须是不小于 0 的数", "A price must be a number, 0 or more"),
            phrase!("填写每百万 token 的价格。", "Give the price of a million tokens.");
        OutputLimit => "model_output_limit",
            phrase!("输出上限太小，写不完一章", "The output limit is too low for a chapter"),
            phrase!("把它改回自动，或者调高。", "Set it back to automatic, or raise it.");
    }
}

faults! {
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub enum Trouble {
        Length => "model_length",
            phrase!("回复到了输出上限，没有写完", "The reply reached the output limit before its end"),
            phrase!(
                "可以接着写；模型设置里若填了输出上限，把它改回自动。",
                "Continue from what arrived. If the profile has an output limit, set it back to automatic."
            );
        Cut => "model_cut",
            phrase!("回复中途断了", "The reply broke off"),
            go_on();
        Timeout => "model_timeout",
            phrase!("等了太久，模型还没有答完", "The model took too long"),
            go_on();
        Cancelled => "model_cancelled",
            phrase!("已停止", "Stopped"),
            go_on();
        Filtered => "model_filtered",
            phrase!("服务的内容审核拦下了这次请求", "The service's content filter stopped this"),
            phrase!(
                "写小说常会遇到。改一改相关情节的措辞，或换一个服务。",
                "This is common with fiction. Reword the scene, or use another service."
            );
        Empty => "model_empty",
            phrase!("模型的回复是空的", "The model's reply is empty"),
            phrase!("再试一次，或换一个模型。", "Try again, or use another model.");
        ThoughtOnly => "model_thought_only",
            phrase!("模型只做了思考，没有给出回答", "The model spent its whole reply on reasoning"),
            phrase!(
                "在模型设置里关掉思考，把输出上限改回自动；或换一个模型。",
                "Turn the profile's thinking off and set its output limit to automatic, or use another model."
            );
        Busy => "model_busy",
            phrase!("服务正忙，或请求太频繁", "The service is busy, or was asked too often"),
            phrase!("过几分钟再试。", "Try again in a few minutes.");
        NoBalance => "model_no_balance",
            phrase!("账户的余额用完了", "The account has no balance left"),
            phrase!("到服务商的网站充值后再试。", "Top it up on the service's site, then try again.");
        FreeQuotaSpent => "model_free_quota_spent",
            phrase!(
                "免费额度用完了，或到了账户里设的用量上限",
                "The free quota is spent, or the account has reached its spending limit"
            ),
            phrase!(
                "到服务商的网站开通付费或调高上限，或换一个模型。密钥不用换。",
                "Allow paid use or raise the limit on the service's site, or use another model. The key is good."
            );
        DailyLimit => "model_daily_limit",
            phrase!("用到了服务每天（或每个周期）的限额", "The service's allowance for the day or the period is used up"),
            phrase!(
                "等限额恢复后继续，或到服务商的网站提高账户等级。",
                "Go on when it is renewed, or raise the account's tier on the service's site."
            );
        KeyRefused => "model_key_refused",
            phrase!("没有密钥，或服务不接受这个密钥", "There is no key, or the service does not accept it"),
            phrase!(
                "在模型设置里填写密钥，并确认它有权使用这个模型。",
                "Give the profile a key that may use this model."
            );
        TooLong => "model_prompt_too_long",
            phrase!("提示词超出了这个模型能读的长度", "The prompt is longer than this model can read"),
            phrase!("换一个上下文更长的模型。", "Use a model with a longer context.");
        NotFound => "model_not_found",
            phrase!("服务没有这个地址或这个模型", "The service has no such address or model"),
            check_address();
        Redirected => "model_redirected",
            phrase!(
                "服务要求转到另一个地址；为保护密钥和书稿，没有跟过去",
                "The service points elsewhere; to protect the key and the text, that was not followed"
            ),
            check_address();
        Refused => "model_refused",
            phrase!("服务拒绝了这次请求", "The service refused the request"),
            phrase!(
                "核对模型名、输出上限和审读的回复格式。",
                "Check the model's name, the output limit and the reply format for readings."
            );
        Unreachable => "model_unreachable",
            phrase!("连不上服务", "The service cannot be reached"),
            phrase!(
                "检查网络和服务地址；本机的模型要先启动。",
                "Check the network and the address. A local model must be started first."
            );
        NotUnderstood => "model_not_understood",
            phrase!("这个地址的回答不像模型服务", "The answer is not that of a model service"),
            check_address();
        UsedTool => "model_used_tool",
            phrase!(
                "模型想调用工具而不是回答，已终止",
                "The model reached for a tool instead of answering, and was stopped"
            ),
            phrase!("再试一次，或换一个模型。", "Try again, or use another model.");
        NoProgram => "model_no_program",
            phrase!("无法启动 opencode", "opencode cannot be started"),
            phrase!("安装它，或在模型设置里填上它的完整路径。", "Install it, or give its full path in the profile.");
    }
}

fn go_on() -> Phrase {
    phrase!("可以接着写，或再试一次。", "Continue from what arrived, or try again.")
}

fn check_address() -> Phrase {
    phrase!("核对服务地址、接口类型和模型名。", "Check the address, the kind of service and the model's name.")
}

#[derive(Clone)]
pub struct CallError {
    pub trouble: Trouble,
    /// The service's own words, which may hold the key.
    pub detail: String,
    /// The account asked too often, as against the service failing.
    pub is_throttle: bool,
    pub retry_after: Option<Duration>,
}

impl Trouble {
    /// With these, a service that sent nothing has not begun to work.
    pub fn is_refusal(self) -> bool {
        use Trouble::*;
        matches!(self, NotFound | TooLong | Redirected | NoProgram | Unreachable | KeyRefused | Refused)
            || matches!(self, NoBalance | FreeQuotaSpent | DailyLimit | Busy)
    }

    pub fn saying(self, detail: impl ToString) -> CallError {
        CallError { trouble: self, detail: detail.to_string(), is_throttle: false, retry_after: None }
    }

    /// `detail` is shown as it is, so it must hold no key.
    pub fn fault(self, detail: &str) -> Fault {
        let mut fault = Fault::from(self);
        if !detail.is_empty() {
            fault.message = phrase!("{cause}（{detail}）", "{cause} ({detail})"; cause = fault.message);
        }
        fault
    }
}

impl From<Trouble> for CallError {
    fn from(trouble: Trouble) -> Self {
        trouble.saying("")
    }
}

/// Without the detail, and so without the key.
impl fmt::Display for CallError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.trouble.fault("").fmt(f)
    }
}

impl fmt::Debug for CallError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for CallError {}
