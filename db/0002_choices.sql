-- Format 2. The conventions of 0001_start.sql hold here too.

-- Puzzles ---------------------------------------------------------------------------------------

-- Each mark's kind, any value and its cells: white=r1c1+r1c2 sandwich:12=r1c1+r1c2+... Then
-- "partly=kropki" if that variant's pairs are not all marked.
ALTER TABLE puzzles ADD COLUMN marks TEXT;

-- A puzzle is shelved under the variant that orders it: its parts joined by "+", the last of them
-- "tall-boxes" if its boxes are turned.
UPDATE puzzles SET variant = 'killer+jigsaw' WHERE variant = 'killer' AND regions IS NOT NULL;

-- The ledger ------------------------------------------------------------------------------------

-- The last build of each edition from each layout, under each title that it has had.
CREATE TABLE builds (
    serial INTEGER PRIMARY KEY,       -- the highest for a path is the one last built
    edition INTEGER NOT NULL REFERENCES editions ON DELETE CASCADE,
    path TEXT NOT NULL,               -- absolute, or a built-in template's name; '' if unknown
    in_project TEXT,                  -- the path from the folder that holds db/, if it lies there
    title TEXT NOT NULL,              -- "Title: Subtitle"
    title_gap INTEGER NOT NULL,       -- what `title` may lack: 0 nothing, 1 a subtitle with no
                                      -- number but at its start, 2 any subtitle, 3 everything
    puzzles INTEGER NOT NULL,         -- a book's count, which a number in its title may follow
    stated TEXT,                      -- the layout's `edition:`
    digest INTEGER,                   -- a hash of the layout's file
    chosen INTEGER NOT NULL           -- 1 if the layout builds this edition when no flag names one
);

INSERT INTO builds (serial, edition, path, in_project, title, title_gap, puzzles, chosen)
SELECT serial, edition, path, in_project, title, 1,
       (SELECT count(*) FROM claims c WHERE c.edition = l.edition AND placed), 1
FROM layouts l;

-- Format 1 did not say which layout built an edition that was given a name.
INSERT INTO builds (edition, path, title, title_gap, puzzles, chosen)
SELECT serial, '', title, 1,
       (SELECT count(*) FROM claims WHERE edition = e.serial AND placed), 0
FROM editions e WHERE title != '' AND serial NOT IN (SELECT edition FROM layouts);

DROP TABLE layouts;

-- A hash of the title that the puzzle stands under in a book, or 0.
ALTER TABLE claims ADD COLUMN heading INTEGER NOT NULL DEFAULT 0;

-- When it lost its place. NULL while it has one, and if it lost it in format 1.
ALTER TABLE claims ADD COLUMN dropped INTEGER;

-- 1 once it is swapped out or withdrawn: it stays owned, and is not placed again.
ALTER TABLE claims ADD COLUMN retired INTEGER NOT NULL DEFAULT 0;

-- A series drops a puzzle only to replace it. In a book, a replacement shows by the effort that it
-- has inherited.
UPDATE claims SET retired = 1
WHERE NOT placed AND (date IS NOT NULL OR EXISTS (
    SELECT 1 FROM claims heir JOIN puzzles p ON p.serial = heir.puzzle
    WHERE heir.edition = claims.edition AND heir.puzzle != claims.puzzle
    AND heir.effort = claims.effort AND heir.effort != p.effort));

-- 0 settled with its week and never written, 1 exported, 2 cancelled, 3 only in a proof.
ALTER TABLE issues ADD COLUMN state INTEGER NOT NULL DEFAULT 1;

-- When each slot's solution is printed, as exported: "next,7,none". NULL if all are "next".
ALTER TABLE issues ADD COLUMN delays TEXT;

-- 1 if the rest of its week is not settled, as after `withdraw --from` or `recover`.
ALTER TABLE issues ADD COLUMN ends_open INTEGER NOT NULL DEFAULT 0;

-- The series whose puzzles a client prints. A client has issues of its own, and no claims.
ALTER TABLE editions ADD COLUMN follows INTEGER REFERENCES editions ON DELETE CASCADE;

-- Where each series has been exported. A path that is not absolute is from the project's folder.
CREATE TABLE folders (
    path TEXT PRIMARY KEY,
    edition INTEGER NOT NULL REFERENCES editions ON DELETE CASCADE,
    layout TEXT NOT NULL,             -- that wrote it last: a path, or a built-in template's name
    built_in INTEGER NOT NULL
) WITHOUT ROWID;

-- Ratings ---------------------------------------------------------------------------------------

-- The stock that `rerate` has yet to bring up to date. No new puzzle enters it.
CREATE INDEX puzzles_of_older_raters ON puzzles (serial) WHERE rater < 2 AND NOT used;

-- Review ----------------------------------------------------------------------------------------

-- Random, from the page, so that a solve that is sent twice is recorded once; or NULL.
ALTER TABLE test_solves ADD COLUMN attempt INTEGER;
CREATE UNIQUE INDEX test_solves_by_attempt ON test_solves (puzzle, attempt);

-- 1 if some of the work was done off the clock. It is then in no average.
ALTER TABLE test_solves ADD COLUMN partial INTEGER NOT NULL DEFAULT 0;

-- When it was removed. The row stays, so that no merge brings the solve back.
ALTER TABLE test_solves ADD COLUMN removed INTEGER;

-- Views for people ------------------------------------------------------------------------------

-- These two keep their columns, and go on calling a killer with regions "killer".
DROP VIEW puzzle_list;
CREATE VIEW puzzle_list AS
SELECT id, size, iif(variant = 'killer+jigsaw', 'killer', variant) AS variant,
       (SELECT name FROM level_names n WHERE n.level = p.level) AS level,
       (SELECT name FROM level_names n WHERE n.level = p.computed_level) AS computed_level,
       rating / 10.0 AS rating, nullif(hardest, '') AS hardest, clues, effort,
       minutes / 10.0 AS minutes,
       CASE status WHEN 0 THEN 'unreviewed' WHEN 1 THEN 'approved' ELSE 'rejected' END AS status,
       (SELECT e.name FROM claims c JOIN editions e ON e.serial = c.edition
        WHERE c.puzzle = p.serial ORDER BY c.edition) AS edition,
       puzzle, solution, regions, cages, source, title, datetime(added, 'unixepoch') AS added
FROM puzzles p;

DROP VIEW stock_list;
CREATE VIEW stock_list AS
SELECT size, iif(variant = 'killer+jigsaw', 'killer', variant) AS variant, name AS level,
       sum(count) AS puzzles, sum(count * (NOT used AND status != 2)) AS stock,
       sum(count * used) AS published, sum(count * (status = 1)) AS approved,
       sum(count * (status = 2)) AS rejected
FROM shelves JOIN level_names USING (level)
WHERE count > 0 GROUP BY 1, 2, shelves.level;

CREATE VIEW mark_list AS SELECT id, marks FROM puzzles WHERE marks IS NOT NULL;
