-- The index is disposable: each row is a fact of one file, and goes when that file changes.
-- `doc` is the row as the Rust type writes it; the other columns are derived from it for filtering and sorting.

CREATE TABLE origin (identity TEXT NOT NULL);

CREATE TABLE files (
    path TEXT PRIMARY KEY,
    stamp INTEGER NOT NULL,
    encoding TEXT,
    -- A bit for each table that holds rows of the file.
    tables INTEGER NOT NULL
) WITHOUT ROWID;

-- Drawn at random whenever a table changes, to tell whether what was loaded from it still holds.
CREATE TABLE revisions (
    name TEXT PRIMARY KEY,
    revision INTEGER NOT NULL
) WITHOUT ROWID;

CREATE TABLE problems (
    file TEXT NOT NULL REFERENCES files ON DELETE CASCADE,
    doc TEXT NOT NULL
);
CREATE INDEX problems_file ON problems (file);

CREATE TABLE chapters (
    file TEXT NOT NULL REFERENCES files ON DELETE CASCADE,
    number INTEGER AS (doc ->> '$.key.number') STORED,
    extra INTEGER AS (doc ->> '$.key.extra') STORED,
    length INTEGER AS (doc ->> 'length') STORED,
    prose_hash TEXT AS (doc ->> 'prose_hash') STORED,
    doc TEXT NOT NULL
);
CREATE INDEX chapters_file ON chapters (file);
CREATE INDEX chapters_order ON chapters (number, extra, length, prose_hash);
CREATE INDEX chapters_prose ON chapters (prose_hash, extra, number);

-- One row for each record and each pending reading: its hook, payoffs, patterns and outcome.
CREATE TABLE readings (
    file TEXT NOT NULL REFERENCES files ON DELETE CASCADE,
    chapter INTEGER AS (doc ->> '$.pulse.chapter') STORED,
    pending INTEGER AS (doc ->> 'pending') STORED,
    prose_hash TEXT AS (doc ->> 'prose_hash') STORED,
    storyline TEXT AS (doc ->> '$.pulse.storyline_id') STORED,
    has_memory INTEGER AS (doc ->> 'has_memory') STORED,
    doc TEXT NOT NULL
);
CREATE INDEX readings_file ON readings (file);
CREATE INDEX readings_order ON readings (chapter, pending, prose_hash);

CREATE TABLE summaries (
    file TEXT NOT NULL REFERENCES files ON DELETE CASCADE,
    doc TEXT NOT NULL
);
CREATE INDEX summaries_file ON summaries (file);

CREATE TABLE transitions (
    file TEXT NOT NULL REFERENCES files ON DELETE CASCADE,
    chapter INTEGER AS (doc ->> 'chapter') STORED,
    doc TEXT NOT NULL
);
CREATE INDEX transitions_file ON transitions (file);

CREATE TABLE retcons (
    file TEXT NOT NULL REFERENCES files ON DELETE CASCADE,
    chapter INTEGER AS (doc ->> 'chapter') STORED,
    doc TEXT NOT NULL
);
CREATE INDEX retcons_file ON retcons (file);

-- What the author has said of an ending.
CREATE TABLE hook_tags (
    file TEXT NOT NULL REFERENCES files ON DELETE CASCADE,
    chapter INTEGER AS (doc ->> 'chapter') STORED,
    doc TEXT NOT NULL
);
CREATE INDEX hook_tags_file ON hook_tags (file);

CREATE TABLE state_changes (
    file TEXT NOT NULL REFERENCES files ON DELETE CASCADE,
    chapter INTEGER AS (doc ->> 'chapter') STORED,
    pending INTEGER AS (doc ->> 'pending') STORED,
    corrected INTEGER AS (doc ->> 'corrected') STORED,
    entity TEXT AS (doc ->> '$.slot.entity') STORED,
    field TEXT AS (doc ->> '$.slot.field') STORED,
    scoped_field TEXT AS ((doc ->> '$.slot.scope') || '.' || field) STORED,
    action TEXT AS (doc ->> 'action') STORED,
    doc TEXT NOT NULL
);
CREATE INDEX state_changes_file ON state_changes (file);
CREATE INDEX state_changes_entity ON state_changes (entity, scoped_field, chapter);
CREATE INDEX state_changes_field ON state_changes (field);

CREATE TABLE thread_events (
    file TEXT NOT NULL REFERENCES files ON DELETE CASCADE,
    chapter INTEGER AS (doc ->> 'chapter') STORED,
    pending INTEGER AS (doc ->> 'pending') STORED,
    doc TEXT NOT NULL
);
CREATE INDEX thread_events_file ON thread_events (file);

-- Debts are folded from contracts, amendments and this: what each finalized chapter gave, and what it was held to.
CREATE TABLE earnings (
    file TEXT NOT NULL REFERENCES files ON DELETE CASCADE,
    chapter INTEGER AS (doc ->> '$[0].chapter') STORED,
    doc TEXT NOT NULL
);
CREATE INDEX earnings_file ON earnings (file);
CREATE INDEX earnings_order ON earnings (chapter);

CREATE TABLE contracts (
    file TEXT NOT NULL REFERENCES files ON DELETE CASCADE,
    chapter INTEGER AS (doc ->> 'chapter') STORED,
    doc TEXT NOT NULL
);
CREATE INDEX contracts_file ON contracts (file);

-- Every contract that the author has signed, finalized or not.
CREATE TABLE signatures (
    file TEXT NOT NULL REFERENCES files ON DELETE CASCADE,
    chapter INTEGER AS (doc ->> 'chapter') STORED,
    doc TEXT NOT NULL
);
CREATE INDEX signatures_file ON signatures (file);

CREATE TABLE amendments (
    file TEXT NOT NULL REFERENCES files ON DELETE CASCADE,
    chapter INTEGER AS (doc ->> 'chapter') STORED,
    doc TEXT NOT NULL
);
CREATE INDEX amendments_file ON amendments (file);

CREATE TABLE cards (
    file TEXT NOT NULL REFERENCES files ON DELETE CASCADE,
    name TEXT AS (doc ->> 'name') STORED,
    doc TEXT NOT NULL
);
CREATE INDEX cards_file ON cards (file);

CREATE TABLE merges (
    file TEXT NOT NULL REFERENCES files ON DELETE CASCADE,
    doc TEXT NOT NULL
);
CREATE INDEX merges_file ON merges (file);

CREATE TABLE plans (
    file TEXT NOT NULL REFERENCES files ON DELETE CASCADE,
    first INTEGER AS (doc ->> '$.chapters[0]') STORED,
    last INTEGER AS (doc ->> '$.chapters[1]') STORED,
    doc TEXT NOT NULL
);
CREATE INDEX plans_file ON plans (file);
CREATE INDEX plans_range ON plans (last, first);

CREATE TABLE threads (
    file TEXT NOT NULL REFERENCES files ON DELETE CASCADE,
    doc TEXT NOT NULL
);
CREATE INDEX threads_file ON threads (file);

CREATE TABLE corrections (
    file TEXT NOT NULL REFERENCES files ON DELETE CASCADE,
    chapter INTEGER AS (doc ->> 'chapter') STORED,
    doc TEXT NOT NULL
);
CREATE INDEX corrections_file ON corrections (file);

CREATE TABLE storylines (
    file TEXT NOT NULL REFERENCES files ON DELETE CASCADE,
    doc TEXT NOT NULL
);
CREATE INDEX storylines_file ON storylines (file);

-- The hash of each chapter's exact prose, by which the rows of the next three tables follow a chapter that is renumbered.
CREATE TABLE prose_hashes (
    file TEXT NOT NULL REFERENCES files ON DELETE CASCADE,
    doc TEXT NOT NULL
);
CREATE INDEX prose_hashes_file ON prose_hashes (file);

-- Samples of each chapter's prose, by which a repeated passage is traced.
CREATE TABLE sketches (
    file TEXT NOT NULL REFERENCES files ON DELETE CASCADE,
    chapter INTEGER AS (doc ->> 'chapter') STORED,
    doc TEXT NOT NULL
);
CREATE INDEX sketches_file ON sketches (file);
