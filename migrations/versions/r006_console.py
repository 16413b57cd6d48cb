"""The console's tables, and the triggers that keep each call's words ready to be searched."""

import sqlalchemy as sa
from alembic import op
from offhook_migrations.columns import owner, text, time
from sqlalchemy.dialects.postgresql import TSVECTOR

revision = "006"
down_revision = "005"

# A call's words stop growing at 100 kB, so that no turn pays much for them.
_SQLITE = (
    """CREATE VIRTUAL TABLE call_search USING fts5(
        words, content=call_words, content_rowid=id, detail=none, columnsize=0,
        tokenize='unicode61 remove_diacritics 2')""",
    """CREATE TRIGGER turns_keep_words AFTER INSERT ON turns BEGIN
        INSERT INTO call_words (call_id, words)
        VALUES (new.call_id, coalesce(new.heard, '') || ' ' || new.said)
        ON CONFLICT (call_id) DO UPDATE SET words = words || ' ' || excluded.words
        WHERE length(words) < 100000;
    END""",
    """CREATE TRIGGER call_words_added AFTER INSERT ON call_words BEGIN
        INSERT INTO call_search (rowid, words) VALUES (new.id, new.words);
    END""",
    """CREATE TRIGGER call_words_changed AFTER UPDATE ON call_words BEGIN
        INSERT INTO call_search (call_search, rowid, words) VALUES ('delete', old.id, old.words);
        INSERT INTO call_search (rowid, words) VALUES (new.id, new.words);
    END""",
    """CREATE TRIGGER call_words_deleted AFTER DELETE ON call_words BEGIN
        INSERT INTO call_search (call_search, rowid, words) VALUES ('delete', old.id, old.words);
    END""",
)
# No `unaccent`: a host may not allow extensions.
_POSTGRES = (
    """CREATE FUNCTION offhook_words(text) RETURNS tsvector LANGUAGE sql IMMUTABLE AS $$
        SELECT strip(to_tsvector('simple', translate(
            regexp_replace($1, '[[:punct:]¿¡\u2019]', ' ', 'g'),
            'áàéèíïóòúüñçÁÀÉÈÍÏÓÒÚÜÑÇ', 'aaeeiioouuncaaeeiioouunc')))
    $$""",
    """CREATE FUNCTION offhook_query(text, shortest_start integer) RETURNS tsquery
    LANGUAGE sql IMMUTABLE AS $$
        SELECT CAST(string_agg(
            quote_literal(word) || CASE WHEN length(word) < shortest_start THEN '' ELSE ':*' END,
            ' & ') AS tsquery)
        FROM unnest(tsvector_to_array(offhook_words($1))) AS word
    $$""",
    # The turn that fills the pending list has to empty it, so the list is kept short.
    """CREATE INDEX call_search ON call_words USING gin (words)
    WITH (gin_pending_list_limit = 64)""",
    """CREATE FUNCTION offhook_keep_words() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        INSERT INTO call_words (call_id, words)
        SELECT call_id, offhook_words(left(string_agg(concat(heard, ' ', said), ' '), 100000))
        FROM added GROUP BY call_id ORDER BY min(created_at)
        ON CONFLICT (call_id) DO UPDATE SET words = call_words.words || excluded.words
        WHERE octet_length(CAST(call_words.words AS text)) < 100000;
        RETURN NULL;
    END $$""",
    """CREATE TRIGGER turns_keep_words AFTER INSERT ON turns REFERENCING NEW TABLE AS added
    FOR EACH STATEMENT EXECUTE FUNCTION offhook_keep_words()""",
)


def upgrade() -> None:
    op.create_table(
        "reviews",
        owner("call_id", "calls.id", primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        text("right_action"),
        time("created_at"),
    )
    op.create_table(
        "call_words",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        owner("call_id", "calls.id", unique=True),
        sa.Column("words", TSVECTOR().with_variant(sa.Text, "sqlite"), nullable=False),
    )
    op.create_index("ix_calls_agent_created_at", "calls", ["agent", "created_at"])
    op.create_index("ix_calls_status_created_at", "calls", ["status", "created_at"])
    unsure = sa.text("stopped = 'unsure'")
    order = ["created_at", "call_id", "number"]
    op.create_index("ix_turns_unsure", "turns", order, sqlite_where=unsure, postgresql_where=unsure)
    connection = op.get_bind()
    for statement in _POSTGRES if connection.dialect.name == "postgresql" else _SQLITE:
        connection.exec_driver_sql(statement)
