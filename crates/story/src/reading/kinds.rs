//! The kinds of thing that a reader can observe.

vocabulary!(HookKind {
    Crisis = "危机钩", "危机", "crisis";
    Mystery = "悬念钩", "悬念", "mystery";
    Emotion = "情绪钩", "情绪", "emotion";
    Choice = "选择钩", "选择", "choice";
    Desire = "渴望钩", "渴望", "desire";
});

vocabulary!(Strength {
    Weak = "weak", "弱", "weak";
    Medium = "medium", "中", "medium";
    Strong = "strong", "强", "strong";
});

vocabulary!(PayoffKind {
    Information = "信息兑现", "信息", "information";
    Relationship = "关系兑现", "关系", "relationship";
    Ability = "能力兑现", "能力", "ability";
    Resource = "资源兑现", "资源", "resource";
    Recognition = "认可兑现", "认可", "recognition";
    Emotion = "情绪兑现", "情绪", "emotion";
    Clue = "线索兑现", "线索", "clue";
});

vocabulary!(Opening {
    Conflict = "冲突开场", "冲突", "conflict";
    Mystery = "悬疑开场", "悬疑", "mystery";
    Action = "动作开场", "动作", "action";
    Dialogue = "对话开场", "对话", "dialogue";
    Atmosphere = "氛围开场", "氛围", "atmosphere";
});

vocabulary!(CoolPointKind {
    FaceSlap = "装逼打脸", "装逼打脸", "showing up a doubter";
    HiddenStrength = "扮猪吃虎", "扮猪吃虎", "hidden strength";
    Underdog = "越级反杀", "越级反杀", "underdog victory";
    HumbledAuthority = "打脸权威", "打脸权威", "humbled authority";
    VillainUndone = "反派翻车", "反派翻车", "villain undone";
    Sweetness = "甜蜜超预期", "甜蜜超预期", "unexpected sweetness";
    Overestimated = "迪化误解", "迪化误解", "flattering misreading";
    Unmasking = "身份掉马", "身份掉马", "unmasking";
});

vocabulary!(
    /// The yes/no questions, whose "no" is a hard violation.
    Question {
        Readable = "readable", "读得明白", "can be followed";
        PromiseKept = "prev_hook_fulfilled", "回应了上章的承诺", "answers the last promise";
        Progress = "progress", "剧情有推进", "moves the story on";
        Conflict = "conflict", "有问题、目标或代价", "has a problem, goal or cost";
    }
);

vocabulary!(LeakRisk {
    None = "none", "无", "none";
    Low = "low", "低", "low";
    High = "high", "高", "high";
});

vocabulary!(
    /// Who made an observation.
    Reader {
        BuiltIn = "built_in", "初判", "first guess";
        Model = "model", "模型", "model";
        Author = "author", "作者", "author";
        Imported = "imported", "导入", "imported";
    }
);

vocabulary!(
    /// Whether an observation is a fact of the story.
    Standing {
        Counted = "counted", "已采纳", "counted";
        Guess = "guess", "猜测", "a guess";
        Unfound = "unfound", "正文里找不到这句", "quotation not found";
        Struck = "struck", "已划掉", "struck out";
    }
);

vocabulary!(
    /// What a lasting fact tells.
    #[derive(Default)]
    Aspect {
        Looks = "外貌", "外貌", "looks";
        Age = "年龄", "年龄", "age";
        Origin = "来历", "来历", "origin";
        Kin = "亲属", "亲属称谓", "kin";
        Speech = "口吻", "口吻习惯", "habit";
        Number = "数目", "数目", "number";
        Place = "方位", "方位", "place";
        Thing = "物件", "物件", "thing";
        Rule = "规则", "规则", "rule";
        #[default]
        Past = "往事", "往事", "event";
        Secret = "秘密", "秘密", "secret";
        Promise = "承诺", "承诺", "promise";
        /// When the chapter takes place in the story.
        Time = "时间", "故事时间", "story time";
        /// The fact's text is another name for its subject.
        Same = "同一", "原是同一个", "one and the same";
    }
);
