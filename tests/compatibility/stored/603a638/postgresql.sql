--
-- PostgreSQL database dump
--


-- Dumped from database version 17.10
-- Dumped by pg_dump version 17.10

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET transaction_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: alembic_version; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);


--
-- Name: builds; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.builds (
    id bigint NOT NULL,
    identity text NOT NULL,
    target json NOT NULL,
    kind text NOT NULL,
    label text NOT NULL,
    outcome text NOT NULL,
    error text,
    size bigint NOT NULL,
    seconds double precision NOT NULL,
    hits bigint NOT NULL,
    worker text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    used_at timestamp with time zone NOT NULL
);


--
-- Name: builds_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.builds_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: builds_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.builds_id_seq OWNED BY public.builds.id;


--
-- Name: candidates; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.candidates (
    id bigint NOT NULL,
    topic text NOT NULL,
    repro_id text NOT NULL,
    finding_id bigint,
    job_id bigint NOT NULL,
    branch text NOT NULL,
    state text NOT NULL,
    decision text NOT NULL,
    reason text,
    detail json NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL
);


--
-- Name: candidates_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.candidates_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: candidates_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.candidates_id_seq OWNED BY public.candidates.id;


--
-- Name: events; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.events (
    id bigint NOT NULL,
    job_id bigint NOT NULL,
    kind text NOT NULL,
    message text NOT NULL,
    created_at timestamp with time zone NOT NULL
);


--
-- Name: events_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: events_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.events_id_seq OWNED BY public.events.id;


--
-- Name: findings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.findings (
    id bigint NOT NULL,
    job_id bigint NOT NULL,
    repro_id text NOT NULL,
    topic text NOT NULL,
    current boolean NOT NULL,
    status text NOT NULL,
    owner text,
    headline text NOT NULL,
    signature text,
    fix_commit text,
    after_fix text,
    confirmed boolean NOT NULL,
    data json NOT NULL,
    report json NOT NULL,
    retracted_because text,
    created_at timestamp with time zone NOT NULL
);


--
-- Name: findings_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.findings_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: findings_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.findings_id_seq OWNED BY public.findings.id;


--
-- Name: job_runs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.job_runs (
    id bigint NOT NULL,
    job_id bigint NOT NULL,
    key text NOT NULL
);


--
-- Name: job_runs_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.job_runs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: job_runs_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.job_runs_id_seq OWNED BY public.job_runs.id;


--
-- Name: jobs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.jobs (
    id bigint NOT NULL,
    key text NOT NULL,
    kind text NOT NULL,
    repro_id text,
    options json NOT NULL,
    origin text NOT NULL,
    priority bigint NOT NULL,
    state text NOT NULL,
    progress json NOT NULL,
    report json,
    headline text NOT NULL,
    error text,
    exit_status bigint,
    finding_id bigint,
    created_at timestamp with time zone NOT NULL,
    queued_at timestamp with time zone NOT NULL,
    finished_at timestamp with time zone
);


--
-- Name: jobs_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.jobs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: jobs_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.jobs_id_seq OWNED BY public.jobs.id;


--
-- Name: notices; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.notices (
    id bigint NOT NULL,
    key text NOT NULL,
    finding_id bigint NOT NULL,
    payload json NOT NULL,
    state text NOT NULL,
    attempts bigint NOT NULL,
    due_at timestamp with time zone NOT NULL,
    error text,
    created_at timestamp with time zone NOT NULL,
    sent_at timestamp with time zone
);


--
-- Name: notices_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.notices_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: notices_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.notices_id_seq OWNED BY public.notices.id;


--
-- Name: observations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.observations (
    key text NOT NULL,
    repro_id text NOT NULL,
    action text NOT NULL,
    target text NOT NULL,
    label text NOT NULL,
    outcome text NOT NULL,
    request json NOT NULL,
    data json NOT NULL,
    log_in_store boolean NOT NULL,
    worker text NOT NULL,
    created_at timestamp with time zone NOT NULL
);


--
-- Name: repro_operators; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.repro_operators (
    operator text NOT NULL,
    repro_id text NOT NULL
);


--
-- Name: repros; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.repros (
    number bigint NOT NULL,
    id text NOT NULL,
    name text NOT NULL,
    facts json NOT NULL,
    derived boolean NOT NULL,
    created_at timestamp with time zone NOT NULL
);


--
-- Name: repros_number_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.repros_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: repros_number_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.repros_number_seq OWNED BY public.repros.number;


--
-- Name: retractions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.retractions (
    key text NOT NULL,
    reason text NOT NULL,
    created_at timestamp with time zone NOT NULL
);


--
-- Name: steps; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.steps (
    id bigint NOT NULL,
    job_id bigint NOT NULL,
    queue text NOT NULL,
    priority bigint NOT NULL,
    state text NOT NULL,
    label text NOT NULL,
    target text,
    requests json NOT NULL,
    building text,
    attempts bigint NOT NULL,
    worker text,
    lease text,
    due_at timestamp with time zone NOT NULL,
    error text,
    started_at timestamp with time zone,
    finished_at timestamp with time zone
);


--
-- Name: steps_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.steps_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: steps_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.steps_id_seq OWNED BY public.steps.id;


--
-- Name: timers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.timers (
    name text NOT NULL,
    due_at timestamp with time zone NOT NULL,
    memo json NOT NULL
);


--
-- Name: tokens; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tokens (
    id bigint NOT NULL,
    name text NOT NULL,
    sha256 text NOT NULL,
    scope text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    revoked_at timestamp with time zone
);


--
-- Name: tokens_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.tokens_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: tokens_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.tokens_id_seq OWNED BY public.tokens.id;


--
-- Name: uploads; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.uploads (
    id text NOT NULL,
    repro_id text NOT NULL,
    name text NOT NULL,
    sha256 text NOT NULL,
    size bigint NOT NULL,
    inputs_name text,
    inputs_sha256 text,
    created_at timestamp with time zone NOT NULL
);


--
-- Name: workers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.workers (
    name text NOT NULL,
    queue text NOT NULL,
    slots bigint NOT NULL,
    seen_at timestamp with time zone NOT NULL
);


--
-- Name: builds id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.builds ALTER COLUMN id SET DEFAULT nextval('public.builds_id_seq'::regclass);


--
-- Name: candidates id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.candidates ALTER COLUMN id SET DEFAULT nextval('public.candidates_id_seq'::regclass);


--
-- Name: events id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events ALTER COLUMN id SET DEFAULT nextval('public.events_id_seq'::regclass);


--
-- Name: findings id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.findings ALTER COLUMN id SET DEFAULT nextval('public.findings_id_seq'::regclass);


--
-- Name: job_runs id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.job_runs ALTER COLUMN id SET DEFAULT nextval('public.job_runs_id_seq'::regclass);


--
-- Name: jobs id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.jobs ALTER COLUMN id SET DEFAULT nextval('public.jobs_id_seq'::regclass);


--
-- Name: notices id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.notices ALTER COLUMN id SET DEFAULT nextval('public.notices_id_seq'::regclass);


--
-- Name: repros number; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.repros ALTER COLUMN number SET DEFAULT nextval('public.repros_number_seq'::regclass);


--
-- Name: steps id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.steps ALTER COLUMN id SET DEFAULT nextval('public.steps_id_seq'::regclass);


--
-- Name: tokens id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tokens ALTER COLUMN id SET DEFAULT nextval('public.tokens_id_seq'::regclass);


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.alembic_version VALUES ('0001');


--
-- Data for Name: builds; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.builds VALUES (6, '67f6ea6439b6b8a5971aa778', '{"kind":"build","identity":"67f6ea6439b6b8a5971aa778","ref":"ad1e061b82d2a5b9e2733842ddb79bae0b5e1d8f","label":"ad1e061b8","scope":{"family":"infer","operators":["Relu"]}}', 'build', 'ad1e061b8', 'built', NULL, 282, 0, 3, 'host-22304-90ff', '2026-12-26 21:27:11.510215+00', '2026-12-26 21:27:27.870817+00');
INSERT INTO public.builds VALUES (3, '999e68b67b86d6b844176534', '{"kind":"build","identity":"999e68b67b86d6b844176534","ref":"5263127d88c48a767084da497ae6bec6607b99a6","label":"5263127d8","scope":{"family":"infer","operators":["Relu"]}}', 'build', '5263127d8', 'unbuildable', 'onnx/shape_inference/infer.cc:2:3: error: planted', 372, 0, 0, 'host-22304-90ff', '2026-12-26 21:27:10.751756+00', '2026-12-26 21:27:10.748462+00');
INSERT INTO public.builds VALUES (4, 'e88284af7bd78d2151a94117', '{"kind":"build","identity":"e88284af7bd78d2151a94117","ref":"9c2272dae4b8925b23e125f6c50f9f549f5674c6","label":"9c2272dae","scope":{"family":"infer","operators":["Relu"]}}', 'build', '9c2272dae', 'built', NULL, 282, 0, 0, 'host-22304-90ff', '2026-12-26 21:27:11.045595+00', '2026-12-26 21:27:11.042572+00');
INSERT INTO public.builds VALUES (10, 'd084df8f9496521792eed8ac', '{"kind":"build","identity":"d084df8f9496521792eed8ac","ref":"8d6fcfc75a1073f9536df155db0a9159bb30b23f","label":"8d6fcfc75","scope":{"family":"infer","operators":["Relu"]}}', 'build', '8d6fcfc75', 'built', NULL, 282, 0, 4, 'host-22304-90ff', '2026-12-26 21:27:14.813064+00', '2026-12-26 21:27:20.565119+00');
INSERT INTO public.builds VALUES (7, '697c3ac2999fb38f92949d48', '{"kind":"build","identity":"697c3ac2999fb38f92949d48","ref":"9dabdbadb800337a38565dee7b896bee5398f7ea","label":"9dabdbadb with a patch","patch":"diff --git a/onnx/misc.cc b/onnx/misc.cc\nindex 04997c6..3df21c9 100644\n--- a/onnx/misc.cc\n+++ b/onnx/misc.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  step(7);\n+  step(8);\n }\n","scope":{"family":"infer","operators":["Relu"]}}', 'build', '9dabdbadb with a patch', 'built', NULL, 472, 0, 0, 'host-22304-90ff', '2026-12-26 21:27:12.504657+00', '2026-12-26 21:27:12.49945+00');
INSERT INTO public.builds VALUES (8, 'cfad42029eed5d22cad33889', '{"kind":"build","identity":"cfad42029eed5d22cad33889","ref":"9dabdbadb800337a38565dee7b896bee5398f7ea","label":"9dabdbadb with a patch","patch":"diff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 77623c6..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(all);\n }\n","scope":{"family":"infer","operators":["Relu"]}}', 'build', '9dabdbadb with a patch', 'built', NULL, 530, 0, 0, 'host-22304-90ff', '2026-12-26 21:27:13.029168+00', '2026-12-26 21:27:13.02712+00');
INSERT INTO public.builds VALUES (9, '991076dde87ecb58b796d1e5', '{"kind":"build","identity":"991076dde87ecb58b796d1e5","ref":"6179ed8efd0a6a7433bee24bc3e932b5ac437ca3","label":"6179ed8ef","scope":{"family":"infer","operators":["Relu"]}}', 'build', '6179ed8ef', 'built', NULL, 282, 0, 1, 'host-22304-90ff', '2026-12-26 21:27:13.481622+00', '2026-12-26 21:27:13.711341+00');
INSERT INTO public.builds VALUES (5, 'cb5ac35400dc19c40aa1b03d', '{"kind":"build","identity":"cb5ac35400dc19c40aa1b03d","ref":"9dabdbadb800337a38565dee7b896bee5398f7ea","label":"9dabdbadb","scope":{"family":"infer","operators":["Relu"]}}', 'build', '9dabdbadb', 'built', NULL, 282, 0, 3, 'host-22304-90ff', '2026-12-26 21:27:11.273669+00', '2026-12-26 21:27:14.239599+00');
INSERT INTO public.builds VALUES (11, 'c4f7c8d86afd6cda8f02e0b8', '{"kind":"build","identity":"c4f7c8d86afd6cda8f02e0b8","ref":"1a1671664d503c5e629e4d9f8674e3cc976d20f1","label":"1a1671664 with a patch","patch":"diff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 77623c6..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(all);\n }\n","scope":{"family":"infer","operators":["Relu"],"changed":["onnx/shape_inference/infer.cc"]}}', 'build', '1a1671664 with a patch', 'built', NULL, 561, 0, 0, 'host-22304-90ff', '2026-12-26 21:27:14.973992+00', '2026-12-26 21:27:14.972592+00');
INSERT INTO public.builds VALUES (1, 'e0abd9905c9795ddefabe225', '{"kind":"build","identity":"e0abd9905c9795ddefabe225","ref":"760edb3da4d4e8da6ae5fbf33034eec7974dee51","label":"760edb3da","scope":{"family":"infer","operators":["Relu"]}}', 'build', '760edb3da', 'built', NULL, 282, 0, 2, 'host-22304-90ff', '2026-12-26 21:27:09.164098+00', '2026-12-26 21:27:20.667014+00');
INSERT INTO public.builds VALUES (12, '648d75d503bf2f72b81a30fa', '{"kind":"build","identity":"648d75d503bf2f72b81a30fa","ref":"470e29b0a1b9d99f260dc41c55afb462769a55ff","label":"470e29b0a with a patch","patch":"diff --git a/onnx/misc.cc b/onnx/misc.cc\nindex 3df21c9..d96ad38 100644\n--- a/onnx/misc.cc\n+++ b/onnx/misc.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  step(8);\n+  tidy();\n }\n","scope":{"family":"infer","operators":["Relu"]}}', 'build', '470e29b0a with a patch', 'built', NULL, 471, 0, 0, 'host-22304-90ff', '2026-12-26 21:27:21.421765+00', '2026-12-26 21:27:21.419254+00');
INSERT INTO public.builds VALUES (2, 'ad9c405afccfffe669334bf2', '{"kind":"build","identity":"ad9c405afccfffe669334bf2","ref":"b82370a165347ae8d0d7b8bfccd4d9a39a5bc8a5","label":"b82370a16","scope":{"family":"infer","operators":["Relu"]}}', 'build', 'b82370a16', 'built', NULL, 282, 0, 4, 'host-22304-90ff', '2026-12-26 21:27:09.744205+00', '2026-12-26 21:27:23.742446+00');


--
-- Data for Name: candidates; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.candidates VALUES (1, 'ab8e2ce81dc3780e0827455c', '947c06c58d36a7b4ab78c74f', 1, 2, '1.4', 'already_fixed', 'clear', NULL, '{"branch":"1.4","state":"already_fixed","commit":"8d6fcfc75a1073f9536df155db0a9159bb30b23f","label":"8d6fcfc75","reason":"The model passes. ad1e061b8 brought the fix: the branch descends from it.","fails":false,"runtimes":[],"carrier":{"id":"ad1e061b82d2a5b9e2733842ddb79bae0b5e1d8f","label":"ad1e061b8","subject":"Change 8 (#8)","date":"2023-11-14","url":null,"pull_request":8,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]},"recognised_by":"ancestry","method":null,"picks":[],"other_repros_checked":0,"commands":[],"patch":null,"runtime_patch":null,"pull_request":null,"conflicts":[],"breaks":[]}', '2026-12-26 21:27:15.278635+00', '2026-12-26 21:27:15.276194+00');
INSERT INTO public.candidates VALUES (2, 'ab8e2ce81dc3780e0827455c', '947c06c58d36a7b4ab78c74f', 1, 2, '1.3', 'already_fixed', 'clear', NULL, '{"branch":"1.3","state":"already_fixed","commit":"f771991cdfc8d0be761c4afd0a9e30aceb2cf4d7","label":"f771991cd","reason":"The model passes. ad1e061b8 brought the fix: the branch descends from it.","fails":false,"runtimes":[],"carrier":{"id":"ad1e061b82d2a5b9e2733842ddb79bae0b5e1d8f","label":"ad1e061b8","subject":"Change 8 (#8)","date":"2023-11-14","url":null,"pull_request":8,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]},"recognised_by":"ancestry","method":null,"picks":[],"other_repros_checked":0,"commands":[],"patch":null,"runtime_patch":null,"pull_request":null,"conflicts":[],"breaks":[]}', '2026-12-26 21:27:15.312878+00', '2026-12-26 21:27:15.310917+00');
INSERT INTO public.candidates VALUES (3, 'ab8e2ce81dc3780e0827455c', '947c06c58d36a7b4ab78c74f', 1, 2, '1.2', 'needs_pick', 'dismissed', 'Too old.', '{"branch":"1.2","state":"needs_pick","commit":"1a1671664d503c5e629e4d9f8674e3cc976d20f1","label":"1a1671664","reason":"The model fails. The fix''s minimal patch applies, builds and mends it.","fails":true,"runtimes":[],"carrier":null,"recognised_by":null,"method":"minimal_patch","picks":[],"other_repros_checked":0,"commands":["git switch -c backport-1.2 1a1671664d503c5e629e4d9f8674e3cc976d20f1","git am 1.2.patch"],"patch":"From 0000000000000000000000000000000000000000 Mon Sep 17 00:00:00 2001\nFrom: onnx-bisect <onnx-bisect@localhost>\nDate: Tue, 14 Nov 2023 00:00:00 +0000\nSubject: [PATCH] Change 8 (#8)\n\nThe fewest hunks of ad1e061b82d2a5b9e2733842ddb79bae0b5e1d8f that mend the failure.\n---\n onnx/shape_inference/infer.cc | 1 -\n 1 file changed, 1 deletion(-)\n\ndiff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 77623c6..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(all);\n }\n","runtime_patch":"diff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 77623c6..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(all);\n }\n","pull_request":"# [1.2] Change 8 (\\#8)\n\nThe fewest hunks of `ad1e061b8` Change 8 (\\#8) (2023-11-14) that mend this model; the whole may mend more.\n\nOn `1a1671664`, `infer` fails for `model.onnxtxt`:\n\n```\nSIGSEGV in infer\n  onnx::infer at onnx/shape_inference/infer.cc:2\n```\n\nWith this change the branch builds and the failure is gone. ONNX''s own tests were not run.\n","conflicts":[],"breaks":[]}', '2026-12-26 21:27:15.328476+00', '2026-12-26 21:27:16.793436+00');
INSERT INTO public.candidates VALUES (5, 'ca8026d652685ce1d0daa514', '1fc7f5890ae3983a658a443c', 2, 4, '1.3', 'not_affected', 'clear', NULL, '{"branch":"1.3","state":"not_affected","commit":"f771991cdfc8d0be761c4afd0a9e30aceb2cf4d7","label":"f771991cd","reason":"The model passes, without the fix.","fails":false,"runtimes":[],"carrier":null,"recognised_by":null,"method":null,"picks":[],"other_repros_checked":0,"commands":[],"patch":null,"runtime_patch":null,"pull_request":null,"conflicts":[],"breaks":[]}', '2026-12-26 21:27:26.637812+00', '2026-12-26 21:27:26.633434+00');
INSERT INTO public.candidates VALUES (4, 'ca8026d652685ce1d0daa514', '1fc7f5890ae3983a658a443c', 2, 4, '1.4', 'needs_pick', 'clear', 'Its finding was marked as wrong: Not this commit.', '{"branch":"1.4","state":"needs_pick","commit":"8d6fcfc75a1073f9536df155db0a9159bb30b23f","label":"8d6fcfc75","reason":"The model fails. The fix applies, builds and mends it.","fails":true,"runtimes":[],"carrier":null,"recognised_by":null,"method":"commit","picks":[{"id":"760edb3da4d4e8da6ae5fbf33034eec7974dee51","label":"760edb3da","subject":"Mend it (#9)","date":"2023-11-14","url":null,"pull_request":9,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]}],"other_repros_checked":1,"commands":["git switch -c backport-1.4 8d6fcfc75a1073f9536df155db0a9159bb30b23f","git cherry-pick -x 760edb3da4d4e8da6ae5fbf33034eec7974dee51"],"patch":"From 0000000000000000000000000000000000000000 Mon Sep 17 00:00:00 2001\nFrom: onnx-bisect tests <tests@localhost>\nDate: Tue, 14 Nov 2023 22:13:33 +0000\nSubject: [PATCH] Mend it (#9)\n\n(cherry picked from commit 760edb3da4d4e8da6ae5fbf33034eec7974dee51)\n---\n onnx/misc.cc                  | 2 +-\n onnx/shape_inference/infer.cc | 1 -\n 2 files changed, 1 insertion(+), 2 deletions(-)\n\ndiff --git a/onnx/misc.cc b/onnx/misc.cc\nindex 3df21c9..d96ad38 100644\n--- a/onnx/misc.cc\n+++ b/onnx/misc.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  step(8);\n+  tidy();\n }\ndiff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 37d0bd8..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(late);\n }\n","runtime_patch":"diff --git a/onnx/misc.cc b/onnx/misc.cc\nindex 3df21c9..d96ad38 100644\n--- a/onnx/misc.cc\n+++ b/onnx/misc.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  step(8);\n+  tidy();\n }\ndiff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 37d0bd8..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(late);\n }\n","pull_request":"# [1.4] Mend it (\\#9)\n\nCherry-picks:\n\n- `760edb3da` Mend it (\\#9) (2023-11-14)\n\nOn `8d6fcfc75`, `infer` fails for `late.onnxtxt`:\n\n```\nSIGSEGV in infer\n  onnx::infer at onnx/shape_inference/infer.cc:2\n```\n\nWith this change the branch builds and the failure is gone. Of 1 other stored repro, none is worse off. ONNX''s own tests were not run.\n","conflicts":[],"breaks":[]}', '2026-12-26 21:27:26.610212+00', '2026-12-26 21:27:27.072259+00');
INSERT INTO public.candidates VALUES (6, 'ca8026d652685ce1d0daa514', '1fc7f5890ae3983a658a443c', 2, 4, '1.2', 'needs_pick', 'clear', 'Its finding was marked as wrong: Not this commit.', '{"branch":"1.2","state":"needs_pick","commit":"1a1671664d503c5e629e4d9f8674e3cc976d20f1","label":"1a1671664","reason":"The model fails. With 4 earlier commits, the fix applies, builds and mends it.","fails":true,"runtimes":[],"carrier":null,"recognised_by":null,"method":"with_earlier_commits","picks":[{"id":"9c2272dae4b8925b23e125f6c50f9f549f5674c6","label":"9c2272dae","subject":"Change 5 (#5)","date":"2023-11-14","url":null,"pull_request":5,"pull_request_url":null,"paths":["onnx/misc.cc"]},{"id":"5263127d88c48a767084da497ae6bec6607b99a6","label":"5263127d8","subject":"Change 6 (#6)","date":"2023-11-14","url":null,"pull_request":6,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]},{"id":"9dabdbadb800337a38565dee7b896bee5398f7ea","label":"9dabdbadb","subject":"Change 7 (#7)","date":"2023-11-14","url":null,"pull_request":7,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]},{"id":"ad1e061b82d2a5b9e2733842ddb79bae0b5e1d8f","label":"ad1e061b8","subject":"Change 8 (#8)","date":"2023-11-14","url":null,"pull_request":8,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]},{"id":"760edb3da4d4e8da6ae5fbf33034eec7974dee51","label":"760edb3da","subject":"Mend it (#9)","date":"2023-11-14","url":null,"pull_request":9,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]}],"other_repros_checked":1,"commands":["git switch -c backport-1.2 1a1671664d503c5e629e4d9f8674e3cc976d20f1","git cherry-pick -x 9c2272dae4b8925b23e125f6c50f9f549f5674c6 5263127d88c48a767084da497ae6bec6607b99a6 9dabdbadb800337a38565dee7b896bee5398f7ea ad1e061b82d2a5b9e2733842ddb79bae0b5e1d8f 760edb3da4d4e8da6ae5fbf33034eec7974dee51"],"patch":"From 0000000000000000000000000000000000000000 Mon Sep 17 00:00:00 2001\nFrom: onnx-bisect tests <tests@localhost>\nDate: Tue, 14 Nov 2023 22:13:26 +0000\nSubject: [PATCH 1/5] Change 5 (#5)\n\n(cherry picked from commit 9c2272dae4b8925b23e125f6c50f9f549f5674c6)\n---\n onnx/misc.cc | 2 +-\n 1 file changed, 1 insertion(+), 1 deletion(-)\n\ndiff --git a/onnx/misc.cc b/onnx/misc.cc\nindex 25be6b7..d05c1fa 100644\n--- a/onnx/misc.cc\n+++ b/onnx/misc.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  step(3);\n+  step(5);\n }\n\nFrom 0000000000000000000000000000000000000000 Mon Sep 17 00:00:00 2001\nFrom: onnx-bisect tests <tests@localhost>\nDate: Tue, 14 Nov 2023 22:13:27 +0000\nSubject: [PATCH 2/5] Change 6 (#6)\n\n(cherry picked from commit 5263127d88c48a767084da497ae6bec6607b99a6)\n---\n onnx/misc.cc                  | 2 +-\n onnx/shape_inference/infer.cc | 2 +-\n 2 files changed, 2 insertions(+), 2 deletions(-)\n\ndiff --git a/onnx/misc.cc b/onnx/misc.cc\nindex d05c1fa..c518605 100644\n--- a/onnx/misc.cc\n+++ b/onnx/misc.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  step(5);\n+  step(6);\n }\ndiff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 77623c6..941a720 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  crash(all);\n+  #error\n }\n\nFrom 0000000000000000000000000000000000000000 Mon Sep 17 00:00:00 2001\nFrom: onnx-bisect tests <tests@localhost>\nDate: Tue, 14 Nov 2023 22:13:28 +0000\nSubject: [PATCH 3/5] Change 7 (#7)\n\n(cherry picked from commit 9dabdbadb800337a38565dee7b896bee5398f7ea)\n---\n onnx/misc.cc                  | 2 +-\n onnx/shape_inference/infer.cc | 2 +-\n 2 files changed, 2 insertions(+), 2 deletions(-)\n\ndiff --git a/onnx/misc.cc b/onnx/misc.cc\nindex c518605..04997c6 100644\n--- a/onnx/misc.cc\n+++ b/onnx/misc.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  step(6);\n+  step(7);\n }\ndiff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 941a720..77623c6 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  #error\n+  crash(all);\n }\n\nFrom 0000000000000000000000000000000000000000 Mon Sep 17 00:00:00 2001\nFrom: onnx-bisect tests <tests@localhost>\nDate: Tue, 14 Nov 2023 22:13:29 +0000\nSubject: [PATCH 4/5] Change 8 (#8)\n\n(cherry picked from commit ad1e061b82d2a5b9e2733842ddb79bae0b5e1d8f)\n---\n onnx/misc.cc                  | 2 +-\n onnx/shape_inference/infer.cc | 1 -\n 2 files changed, 1 insertion(+), 2 deletions(-)\n\ndiff --git a/onnx/misc.cc b/onnx/misc.cc\nindex 04997c6..3df21c9 100644\n--- a/onnx/misc.cc\n+++ b/onnx/misc.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  step(7);\n+  step(8);\n }\ndiff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 77623c6..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(all);\n }\n\nFrom 0000000000000000000000000000000000000000 Mon Sep 17 00:00:00 2001\nFrom: onnx-bisect tests <tests@localhost>\nDate: Tue, 14 Nov 2023 22:13:33 +0000\nSubject: [PATCH 5/5] Mend it (#9)\n\n(cherry picked from commit 760edb3da4d4e8da6ae5fbf33034eec7974dee51)\n---\n onnx/misc.cc | 2 +-\n 1 file changed, 1 insertion(+), 1 deletion(-)\n\ndiff --git a/onnx/misc.cc b/onnx/misc.cc\nindex 3df21c9..d96ad38 100644\n--- a/onnx/misc.cc\n+++ b/onnx/misc.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  step(8);\n+  tidy();\n }\n","runtime_patch":"diff --git a/onnx/misc.cc b/onnx/misc.cc\nindex 25be6b7..d96ad38 100644\n--- a/onnx/misc.cc\n+++ b/onnx/misc.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  step(3);\n+  tidy();\n }\ndiff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 77623c6..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(all);\n }\n","pull_request":"# [1.2] Mend it (\\#9)\n\nCherry-picks:\n\n- `9c2272dae` Change 5 (\\#5) (2023-11-14)\n- `5263127d8` Change 6 (\\#6) (2023-11-14)\n- `9dabdbadb` Change 7 (\\#7) (2023-11-14)\n- `ad1e061b8` Change 8 (\\#8) (2023-11-14)\n- `760edb3da` Mend it (\\#9) (2023-11-14)\n\nOn `1a1671664`, `infer` fails for `late.onnxtxt`:\n\n```\nSIGSEGV in infer\n  onnx::infer at onnx/shape_inference/infer.cc:2\n```\n\nWith this change the branch builds and the failure is gone. Of 1 other stored repro, none is worse off. ONNX''s own tests were not run.\n","conflicts":[],"breaks":[]}', '2026-12-26 21:27:26.656757+00', '2026-12-26 21:27:27.072259+00');


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.events VALUES (1, 1, 'state', 'Queued.', '2026-12-26 21:27:07.532088+00');
INSERT INTO public.events VALUES (2, 1, 'state', 'Running.', '2026-12-26 21:27:07.661817+00');
INSERT INTO public.events VALUES (3, 1, 'progress', 'Running every layer', '2026-12-26 21:27:08.28053+00');
INSERT INTO public.events VALUES (4, 1, 'step', 'ORT 1.20.1: 2 ok', '2026-12-26 21:27:08.586132+00');
INSERT INTO public.events VALUES (5, 1, 'step', '1.4.0: 4 ok', '2026-12-26 21:27:08.633599+00');
INSERT INTO public.events VALUES (6, 1, 'step', 'onnx 1.24.0: ok', '2026-12-26 21:27:08.70433+00');
INSERT INTO public.events VALUES (7, 1, 'progress', 'Running infer on 4 releases of ONNX', '2026-12-26 21:27:08.797867+00');
INSERT INTO public.events VALUES (8, 1, 'step', '1.2.0: crash', '2026-12-26 21:27:08.89438+00');
INSERT INTO public.events VALUES (9, 1, 'step', '1.1.0: ok', '2026-12-26 21:27:08.942619+00');
INSERT INTO public.events VALUES (10, 1, 'step', '1.3.0: ok', '2026-12-26 21:27:08.977933+00');
INSERT INTO public.events VALUES (11, 1, 'step', '1.4.0: ok', '2026-12-26 21:27:09.020646+00');
INSERT INTO public.events VALUES (12, 1, 'progress', 'Trying main, 760edb3da', '2026-12-26 21:27:09.086872+00');
INSERT INTO public.events VALUES (13, 1, 'step', '760edb3da: building', '2026-12-26 21:27:09.118326+00');
INSERT INTO public.events VALUES (14, 1, 'step', '760edb3da: ok', '2026-12-26 21:27:09.181111+00');
INSERT INTO public.events VALUES (15, 1, 'progress', 'Measuring flakiness', '2026-12-26 21:27:09.271365+00');
INSERT INTO public.events VALUES (16, 1, 'step', '1.2.0: 3 crash', '2026-12-26 21:27:09.441467+00');
INSERT INTO public.events VALUES (17, 1, 'progress', 'Trying b82370a16', '2026-12-26 21:27:09.654061+00');
INSERT INTO public.events VALUES (18, 1, 'step', 'b82370a16: building', '2026-12-26 21:27:09.699964+00');
INSERT INTO public.events VALUES (19, 1, 'step', 'b82370a16: crash', '2026-12-26 21:27:09.768348+00');
INSERT INTO public.events VALUES (20, 1, 'progress', 'Measuring flakiness', '2026-12-26 21:27:09.929562+00');
INSERT INTO public.events VALUES (21, 1, 'step', 'b82370a16: 3 crash', '2026-12-26 21:27:10.053945+00');
INSERT INTO public.events VALUES (22, 1, 'progress', 'Tracing the failure', '2026-12-26 21:27:10.20527+00');
INSERT INTO public.events VALUES (23, 1, 'step', 'b82370a16: crash', '2026-12-26 21:27:10.333919+00');
INSERT INTO public.events VALUES (24, 1, 'progress', 'Looking for the fix: 5263127d8', '2026-12-26 21:27:10.622983+00');
INSERT INTO public.events VALUES (25, 1, 'step', '5263127d8: building', '2026-12-26 21:27:10.706196+00');
INSERT INTO public.events VALUES (26, 1, 'step', '5263127d8: unbuildable', '2026-12-26 21:27:10.782824+00');
INSERT INTO public.events VALUES (27, 1, 'progress', 'Looking for the fix: 9c2272dae', '2026-12-26 21:27:10.957563+00');
INSERT INTO public.events VALUES (28, 1, 'step', '9c2272dae: building', '2026-12-26 21:27:10.990533+00');
INSERT INTO public.events VALUES (29, 1, 'step', '9c2272dae: crash', '2026-12-26 21:27:11.061497+00');
INSERT INTO public.events VALUES (30, 1, 'progress', 'Looking for the fix: 9dabdbadb', '2026-12-26 21:27:11.222541+00');
INSERT INTO public.events VALUES (31, 1, 'step', '9dabdbadb: building', '2026-12-26 21:27:11.246274+00');
INSERT INTO public.events VALUES (32, 1, 'step', '9dabdbadb: crash', '2026-12-26 21:27:11.298949+00');
INSERT INTO public.events VALUES (33, 1, 'progress', 'Looking for the fix: ad1e061b8', '2026-12-26 21:27:11.456541+00');
INSERT INTO public.events VALUES (34, 1, 'step', 'ad1e061b8: building', '2026-12-26 21:27:11.488561+00');
INSERT INTO public.events VALUES (35, 1, 'step', 'ad1e061b8: ok', '2026-12-26 21:27:11.523649+00');
INSERT INTO public.events VALUES (36, 1, 'progress', 'Confirming on 9dabdbadb and ad1e061b8', '2026-12-26 21:27:11.680329+00');
INSERT INTO public.events VALUES (37, 1, 'step', '9dabdbadb: crash', '2026-12-26 21:27:11.794681+00');
INSERT INTO public.events VALUES (38, 1, 'step', 'ad1e061b8: ok', '2026-12-26 21:27:11.825433+00');
INSERT INTO public.events VALUES (39, 1, 'progress', 'Tracing the failure', '2026-12-26 21:27:11.925565+00');
INSERT INTO public.events VALUES (40, 1, 'step', '9dabdbadb: crash', '2026-12-26 21:27:12.020481+00');
INSERT INTO public.events VALUES (41, 1, 'progress', 'Shrinking the fix: try 1 of at most 60, with 1 hunk', '2026-12-26 21:27:12.399534+00');
INSERT INTO public.events VALUES (42, 1, 'step', '9dabdbadb with a patch: building', '2026-12-26 21:27:12.433926+00');
INSERT INTO public.events VALUES (43, 1, 'step', '9dabdbadb with a patch: crash', '2026-12-26 21:27:12.55155+00');
INSERT INTO public.events VALUES (44, 1, 'progress', 'Shrinking the fix: try 3 of at most 60, with 1 hunk', '2026-12-26 21:27:12.923906+00');
INSERT INTO public.events VALUES (45, 1, 'step', '9dabdbadb with a patch: building', '2026-12-26 21:27:12.962461+00');
INSERT INTO public.events VALUES (46, 1, 'step', '9dabdbadb with a patch: ok', '2026-12-26 21:27:13.049694+00');
INSERT INTO public.events VALUES (47, 1, 'progress', 'Looking for the first failure: 6179ed8ef', '2026-12-26 21:27:13.319449+00');
INSERT INTO public.events VALUES (48, 1, 'step', '6179ed8ef: building', '2026-12-26 21:27:13.398777+00');
INSERT INTO public.events VALUES (49, 1, 'step', '6179ed8ef: ok', '2026-12-26 21:27:13.502228+00');
INSERT INTO public.events VALUES (50, 1, 'progress', 'Confirming on b82370a16 and 6179ed8ef', '2026-12-26 21:27:13.645113+00');
INSERT INTO public.events VALUES (51, 1, 'step', 'b82370a16: crash', '2026-12-26 21:27:13.744504+00');
INSERT INTO public.events VALUES (52, 1, 'step', '6179ed8ef: ok', '2026-12-26 21:27:13.767856+00');
INSERT INTO public.events VALUES (53, 1, 'state', 'A bug in ONNX: infer crashes (SIGSEGV) in ONNX 1.2.0; fixed in ONNX 1.3.0 by ad1e061b8.', '2026-12-26 21:27:13.971643+00');
INSERT INTO public.events VALUES (54, 2, 'state', 'Queued.', '2026-12-26 21:27:14.01689+00');
INSERT INTO public.events VALUES (55, 2, 'state', 'Running.', '2026-12-26 21:27:14.035631+00');
INSERT INTO public.events VALUES (56, 2, 'progress', 'Measuring flakiness', '2026-12-26 21:27:14.198017+00');
INSERT INTO public.events VALUES (57, 2, 'step', '9dabdbadb: 3 crash', '2026-12-26 21:27:14.320669+00');
INSERT INTO public.events VALUES (58, 2, 'progress', 'Trying the branch 1.4', '2026-12-26 21:27:14.664668+00');
INSERT INTO public.events VALUES (59, 2, 'step', '8d6fcfc75: building', '2026-12-26 21:27:14.737907+00');
INSERT INTO public.events VALUES (60, 2, 'step', '8d6fcfc75: ok', '2026-12-26 21:27:14.846806+00');
INSERT INTO public.events VALUES (61, 2, 'step', '1a1671664 with a patch: building', '2026-12-26 21:27:14.889896+00');
INSERT INTO public.events VALUES (62, 2, 'step', '1a1671664 with a patch: ok', '2026-12-26 21:27:15.000652+00');
INSERT INTO public.events VALUES (63, 2, 'state', 'The fix in ad1e061b8. 1.4, 1.3: already fixed; 1.2: needs the pick.', '2026-12-26 21:27:15.264083+00');
INSERT INTO public.events VALUES (64, 3, 'state', 'Queued.', '2026-12-26 21:27:17.722036+00');
INSERT INTO public.events VALUES (65, 3, 'state', 'Running.', '2026-12-26 21:27:17.803333+00');
INSERT INTO public.events VALUES (66, 3, 'progress', 'Running every layer', '2026-12-26 21:27:17.962662+00');
INSERT INTO public.events VALUES (67, 3, 'step', '1.4.0: 2 ok, 2 crash', '2026-12-26 21:27:18.1702+00');
INSERT INTO public.events VALUES (68, 3, 'step', 'ORT 1.20.1: 2 ok', '2026-12-26 21:27:18.192196+00');
INSERT INTO public.events VALUES (69, 3, 'step', 'onnx 1.24.0: ok', '2026-12-26 21:27:18.303158+00');
INSERT INTO public.events VALUES (70, 3, 'progress', 'Running infer on 4 releases of ONNX', '2026-12-26 21:27:18.559575+00');
INSERT INTO public.events VALUES (71, 3, 'step', '1.1.0: ok', '2026-12-26 21:27:18.720619+00');
INSERT INTO public.events VALUES (72, 3, 'step', '1.2.0: crash', '2026-12-26 21:27:18.799835+00');
INSERT INTO public.events VALUES (73, 3, 'step', '1.3.0: ok', '2026-12-26 21:27:18.907399+00');
INSERT INTO public.events VALUES (74, 3, 'step', '1.4.0: crash', '2026-12-26 21:27:18.9501+00');
INSERT INTO public.events VALUES (75, 3, 'progress', 'Trying main, 760edb3da', '2026-12-26 21:27:19.246783+00');
INSERT INTO public.events VALUES (76, 3, 'step', '760edb3da: ok', '2026-12-26 21:27:19.454852+00');
INSERT INTO public.events VALUES (77, 3, 'progress', 'Measuring flakiness', '2026-12-26 21:27:19.535343+00');
INSERT INTO public.events VALUES (78, 3, 'step', '1.4.0: 3 crash', '2026-12-26 21:27:19.65441+00');
INSERT INTO public.events VALUES (79, 3, 'progress', 'Trying 470e29b0a', '2026-12-26 21:27:19.821398+00');
INSERT INTO public.events VALUES (80, 3, 'step', '470e29b0a: crash', '2026-12-26 21:27:19.924017+00');
INSERT INTO public.events VALUES (81, 3, 'progress', 'Measuring flakiness', '2026-12-26 21:27:20.103316+00');
INSERT INTO public.events VALUES (82, 3, 'step', '470e29b0a: 3 crash', '2026-12-26 21:27:20.275361+00');
INSERT INTO public.events VALUES (83, 3, 'progress', 'Tracing the failure', '2026-12-26 21:27:20.368914+00');
INSERT INTO public.events VALUES (84, 3, 'step', '470e29b0a: crash', '2026-12-26 21:27:20.42914+00');
INSERT INTO public.events VALUES (85, 3, 'progress', 'Confirming on 470e29b0a and 760edb3da', '2026-12-26 21:27:20.521517+00');
INSERT INTO public.events VALUES (86, 3, 'step', '470e29b0a: crash', '2026-12-26 21:27:20.664575+00');
INSERT INTO public.events VALUES (87, 3, 'step', '760edb3da: ok', '2026-12-26 21:27:20.768628+00');
INSERT INTO public.events VALUES (88, 3, 'progress', 'Shrinking the fix: try 1 of at most 60, with 1 hunk', '2026-12-26 21:27:21.234373+00');
INSERT INTO public.events VALUES (89, 3, 'step', '470e29b0a with a patch: building', '2026-12-26 21:27:21.343269+00');
INSERT INTO public.events VALUES (90, 3, 'step', '470e29b0a with a patch: crash', '2026-12-26 21:27:21.470574+00');
INSERT INTO public.events VALUES (91, 3, 'progress', 'Shrinking the fix: try 3 of at most 60, with 1 hunk', '2026-12-26 21:27:21.859259+00');
INSERT INTO public.events VALUES (92, 3, 'step', '470e29b0a with a patch: ok', '2026-12-26 21:27:22.038649+00');
INSERT INTO public.events VALUES (93, 3, 'state', 'A bug in ONNX: infer crashes (SIGSEGV) in ONNX 1.4.0; fixed by 760edb3da.', '2026-12-26 21:27:22.467319+00');
INSERT INTO public.events VALUES (94, 4, 'state', 'Queued.', '2026-12-26 21:27:22.548209+00');
INSERT INTO public.events VALUES (95, 4, 'state', 'Running.', '2026-12-26 21:27:22.604327+00');
INSERT INTO public.events VALUES (96, 4, 'progress', 'Trying the branch 1.2', '2026-12-26 21:27:23.62137+00');
INSERT INTO public.events VALUES (97, 4, 'step', '1a1671664: crash', '2026-12-26 21:27:23.862621+00');
INSERT INTO public.events VALUES (98, 4, 'state', 'The fix in 760edb3da. 1.3: not affected; 1.4, 1.2: needs the pick.', '2026-12-26 21:27:26.593261+00');
INSERT INTO public.events VALUES (99, 3, 'state', 'The answer was marked as wrong: Not this commit.', '2026-12-26 21:27:27.128155+00');
INSERT INTO public.events VALUES (102, 3, 'step', 'ad1e061b8: ok', '2026-12-26 21:27:28.047616+00');
INSERT INTO public.events VALUES (106, 3, 'state', 'Running.', '2026-12-26 21:27:29.347117+00');
INSERT INTO public.events VALUES (100, 3, 'state', 'Running.', '2026-12-26 21:27:27.204853+00');
INSERT INTO public.events VALUES (101, 3, 'progress', 'Confirming on 470e29b0a and ad1e061b8', '2026-12-26 21:27:27.735999+00');
INSERT INTO public.events VALUES (103, 3, 'state', 'A bug in ONNX: infer crashes (SIGSEGV) in ONNX 1.4.0; brought in by 470e29b0a, and no fix was found.', '2026-12-26 21:27:28.741026+00');
INSERT INTO public.events VALUES (104, 3, 'state', 'The run on 1.1.0 was marked as wrong: The machine was broken.', '2026-12-26 21:27:29.22456+00');
INSERT INTO public.events VALUES (105, 5, 'state', 'Queued.', '2026-12-26 21:27:29.342038+00');
INSERT INTO public.events VALUES (107, 6, 'state', 'Queued.', '2026-12-26 21:27:29.531937+00');
INSERT INTO public.events VALUES (108, 5, 'state', 'Running.', '2026-12-26 21:27:29.559371+00');
INSERT INTO public.events VALUES (109, 6, 'state', 'Running.', '2026-12-26 21:27:29.746705+00');
INSERT INTO public.events VALUES (110, 7, 'state', 'Queued.', '2026-12-26 21:27:29.806429+00');
INSERT INTO public.events VALUES (111, 6, 'state', 'This needs ONNX Runtime''s source. Give --runtime-src PATH or URL[@REF], or set ONNX_BISECT_RUNTIME_SRC.', '2026-12-26 21:27:30.063239+00');
INSERT INTO public.events VALUES (112, 5, 'state', 'The fake builder runs no programs.', '2026-12-26 21:27:30.159899+00');
INSERT INTO public.events VALUES (113, 7, 'state', 'Running.', '2026-12-26 21:27:30.23102+00');
INSERT INTO public.events VALUES (114, 3, 'state', 'A bug in ONNX: infer crashes (SIGSEGV) in ONNX 1.4.0; brought in by 470e29b0a, and no fix was found.', '2026-12-26 21:27:30.331069+00');
INSERT INTO public.events VALUES (115, 7, 'state', 'infer on ONNX 5263127d8: does not build.', '2026-12-26 21:27:30.678258+00');
INSERT INTO public.events VALUES (116, 8, 'state', 'Queued.', '2026-12-26 21:27:32.668476+00');
INSERT INTO public.events VALUES (117, 8, 'state', 'Running.', '2026-12-26 21:27:32.789822+00');
INSERT INTO public.events VALUES (118, 8, 'progress', 'Trying infer on 1.14.0', '2026-12-26 21:27:33.045403+00');
INSERT INTO public.events VALUES (119, 8, 'step', '1.14.0: crash', '2026-12-26 21:27:34.056065+00');
INSERT INTO public.events VALUES (120, 8, 'state', 'infer on ONNX 1.14.0: crashes.', '2026-12-26 21:27:34.317891+00');
INSERT INTO public.events VALUES (121, 9, 'state', 'Queued.', '2026-12-26 21:27:34.514073+00');
INSERT INTO public.events VALUES (122, 9, 'state', 'Running.', '2026-12-26 21:27:34.621795+00');
INSERT INTO public.events VALUES (123, 9, 'progress', 'Running infer on 36 releases of ONNX', '2026-12-26 21:27:34.744418+00');
INSERT INTO public.events VALUES (124, 9, 'step', '1.10.0: ok', '2026-12-26 21:27:36.738075+00');
INSERT INTO public.events VALUES (125, 9, 'step', '1.10.1: ok', '2026-12-26 21:27:36.814482+00');
INSERT INTO public.events VALUES (126, 9, 'step', '1.10.2: ok', '2026-12-26 21:27:37.847516+00');
INSERT INTO public.events VALUES (127, 9, 'step', '1.11.0: crash', '2026-12-26 21:27:38.019088+00');
INSERT INTO public.events VALUES (128, 9, 'step', '1.12.0: ok', '2026-12-26 21:27:38.634221+00');
INSERT INTO public.events VALUES (129, 9, 'step', '1.13.0: ok', '2026-12-26 21:27:38.874107+00');
INSERT INTO public.events VALUES (130, 9, 'step', '1.13.1: ok', '2026-12-26 21:27:39.355595+00');
INSERT INTO public.events VALUES (131, 9, 'step', '1.14.1: ok', '2026-12-26 21:27:40.939096+00');
INSERT INTO public.events VALUES (132, 9, 'step', '1.15.0: ok', '2026-12-26 21:27:41.037533+00');
INSERT INTO public.events VALUES (133, 9, 'step', '1.16.1: ok', '2026-12-26 21:27:41.813704+00');
INSERT INTO public.events VALUES (134, 9, 'step', '1.16.0: ok', '2026-12-26 21:27:41.84519+00');
INSERT INTO public.events VALUES (135, 9, 'step', '1.17.0: ok', '2026-12-26 21:27:42.760543+00');
INSERT INTO public.events VALUES (136, 9, 'step', '1.16.2: ok', '2026-12-26 21:27:42.875685+00');
INSERT INTO public.events VALUES (137, 9, 'step', '1.18.0: ok', '2026-12-26 21:27:43.845733+00');
INSERT INTO public.events VALUES (138, 9, 'step', '1.19.0: ok', '2026-12-26 21:27:43.969523+00');
INSERT INTO public.events VALUES (139, 9, 'step', '1.19.1rc1: ok', '2026-12-26 21:27:44.82696+00');
INSERT INTO public.events VALUES (140, 9, 'step', '1.19.1: ok', '2026-12-26 21:27:44.91356+00');
INSERT INTO public.events VALUES (141, 9, 'step', '1.20.0rc1: ok', '2026-12-26 21:27:45.730265+00');
INSERT INTO public.events VALUES (142, 9, 'step', '1.20.0rc2: ok', '2026-12-26 21:27:45.757429+00');
INSERT INTO public.events VALUES (143, 9, 'step', '1.20.0: ok', '2026-12-26 21:27:46.61056+00');
INSERT INTO public.events VALUES (144, 9, 'step', '1.20.1rc1: ok', '2026-12-26 21:27:46.675376+00');
INSERT INTO public.events VALUES (145, 9, 'step', '1.21.0rc1: ok', '2026-12-26 21:27:47.302048+00');
INSERT INTO public.events VALUES (146, 9, 'step', '1.20.1: ok', '2026-12-26 21:27:47.508069+00');
INSERT INTO public.events VALUES (147, 9, 'step', '1.21.0rc2: ok', '2026-12-26 21:27:47.857596+00');
INSERT INTO public.events VALUES (148, 9, 'step', '1.21.0rc3: ok', '2026-12-26 21:27:48.256161+00');
INSERT INTO public.events VALUES (149, 9, 'step', '1.21.0rc4: ok', '2026-12-26 21:27:48.596246+00');
INSERT INTO public.events VALUES (150, 9, 'step', '1.21.0: ok', '2026-12-26 21:27:48.907434+00');
INSERT INTO public.events VALUES (151, 9, 'step', '1.22.0rc1: ok', '2026-12-26 21:27:49.294699+00');
INSERT INTO public.events VALUES (152, 9, 'step', '1.22.0rc2: ok', '2026-12-26 21:27:49.562046+00');
INSERT INTO public.events VALUES (153, 9, 'step', '1.22.0: ok', '2026-12-26 21:27:49.995152+00');
INSERT INTO public.events VALUES (154, 9, 'step', '1.23.0rc1: ok', '2026-12-26 21:27:50.386373+00');
INSERT INTO public.events VALUES (155, 9, 'step', '1.23.0: ok', '2026-12-26 21:27:50.857209+00');
INSERT INTO public.events VALUES (156, 9, 'step', '1.23.1: ok', '2026-12-26 21:27:51.386925+00');
INSERT INTO public.events VALUES (157, 9, 'step', '1.23.2: ok', '2026-12-26 21:27:51.689798+00');
INSERT INTO public.events VALUES (158, 9, 'step', '1.24.0: ok', '2026-12-26 21:27:52.391709+00');
INSERT INTO public.events VALUES (159, 9, 'progress', 'Measuring flakiness', '2026-12-26 21:27:52.498348+00');
INSERT INTO public.events VALUES (160, 9, 'step', '1.14.0: 3 crash', '2026-12-26 21:27:54.02322+00');
INSERT INTO public.events VALUES (161, 9, 'progress', 'Reducing, on 1.14.0', '2026-12-26 21:27:54.216942+00');
INSERT INTO public.events VALUES (162, 9, 'step', '1.14.0: ok', '2026-12-26 21:28:06.622559+00');
INSERT INTO public.events VALUES (163, 9, 'progress', 'Running the small model', '2026-12-26 21:28:06.91675+00');
INSERT INTO public.events VALUES (164, 9, 'step', '1.14.0: crash', '2026-12-26 21:28:07.809626+00');
INSERT INTO public.events VALUES (165, 9, 'state', 'Reduced from 3 to 2 nodes; infer still fails on 1.14.0.', '2026-12-26 21:28:08.058318+00');
INSERT INTO public.events VALUES (166, 10, 'state', 'Queued.', '2026-12-26 21:28:08.288247+00');
INSERT INTO public.events VALUES (167, 10, 'state', 'Running.', '2026-12-26 21:28:08.373222+00');
INSERT INTO public.events VALUES (168, 10, 'progress', 'Running every layer', '2026-12-26 21:28:08.568739+00');
INSERT INTO public.events VALUES (169, 10, 'step', '1.17.0: 4 ok', '2026-12-26 21:28:12.098343+00');
INSERT INTO public.events VALUES (170, 10, 'step', 'ORT 1.20.1: 2 ok', '2026-12-26 21:28:12.601355+00');
INSERT INTO public.events VALUES (171, 10, 'step', 'onnx 1.24.0: ok', '2026-12-26 21:28:13.321962+00');
INSERT INTO public.events VALUES (172, 10, 'state', 'Every layer accepts the model.', '2026-12-26 21:28:13.44947+00');
INSERT INTO public.events VALUES (173, 11, 'state', 'Queued.', '2026-12-26 21:28:13.539679+00');
INSERT INTO public.events VALUES (174, 11, 'state', 'Running.', '2026-12-26 21:28:13.596055+00');
INSERT INTO public.events VALUES (175, 11, 'progress', 'Replaying the stored repros', '2026-12-26 21:28:14.87764+00');
INSERT INTO public.events VALUES (176, 11, 'step', '1.17.0: 2 ok', '2026-12-26 21:28:16.671162+00');
INSERT INTO public.events VALUES (177, 11, 'step', '1.16.1: 2 ok', '2026-12-26 21:28:16.721517+00');
INSERT INTO public.events VALUES (178, 11, 'state', '3 node tests regressed; 1 operator without a kernel.', '2026-12-26 21:28:21.953924+00');
INSERT INTO public.events VALUES (179, 12, 'state', 'Queued.', '2026-12-26 21:28:23.075277+00');
INSERT INTO public.events VALUES (180, 12, 'state', 'Running.', '2026-12-26 21:28:23.143662+00');
INSERT INTO public.events VALUES (181, 12, 'progress', 'Running every layer', '2026-12-26 21:28:23.242548+00');
INSERT INTO public.events VALUES (182, 12, 'step', 'ORT 1.20.1: 2 ok', '2026-12-26 21:28:23.367715+00');
INSERT INTO public.events VALUES (183, 12, 'step', '1.4.0: 4 ok', '2026-12-26 21:28:23.393423+00');
INSERT INTO public.events VALUES (184, 12, 'step', 'onnx 1.24.0: ok', '2026-12-26 21:28:23.433046+00');
INSERT INTO public.events VALUES (185, 12, 'progress', 'Running infer on 4 releases of ONNX', '2026-12-26 21:28:23.508753+00');
INSERT INTO public.events VALUES (186, 12, 'step', '1.2.0: crash', '2026-12-26 21:28:23.607038+00');
INSERT INTO public.events VALUES (187, 12, 'step', '1.1.0: ok', '2026-12-26 21:28:23.620912+00');
INSERT INTO public.events VALUES (188, 12, 'step', '1.3.0: ok', '2026-12-26 21:28:23.675082+00');
INSERT INTO public.events VALUES (189, 12, 'step', '1.4.0: ok', '2026-12-26 21:28:23.707194+00');
INSERT INTO public.events VALUES (190, 12, 'progress', 'Trying main, 760edb3da', '2026-12-26 21:28:23.78229+00');
INSERT INTO public.events VALUES (191, 12, 'step', '760edb3da: building', '2026-12-26 21:28:23.816074+00');
INSERT INTO public.events VALUES (192, 13, 'state', 'Queued.', '2026-12-26 21:28:24.64702+00');
INSERT INTO public.events VALUES (193, 14, 'state', 'Queued.', '2026-12-26 21:28:25.051778+00');
INSERT INTO public.events VALUES (194, 14, 'state', 'Cancelled.', '2026-12-26 21:28:25.091012+00');


--
-- Data for Name: findings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.findings VALUES (1, 1, '947c06c58d36a7b4ab78c74f', 'ab8e2ce81dc3780e0827455c', true, 'fixed', 'onnx', 'A bug in ONNX: infer crashes (SIGSEGV) in ONNX 1.2.0; fixed in ONNX 1.3.0 by ad1e061b8.', 'SIGSEGV in infer', 'ad1e061b82d2a5b9e2733842ddb79bae0b5e1d8f', 'ad1e061b82d2a5b9e2733842ddb79bae0b5e1d8f', true, '{"repro":"947c06c58d36a7b4ab78c74f","name":"model.onnxtxt","action":"infer","expect":[],"status":"fixed","signature":"SIGSEGV in infer","failure":{"outcome":"crash","stage":"infer","signal":"SIGSEGV","message":null,"stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}],"produced":null,"too_new":false,"answer":{},"seconds":0.0,"retracted":false},"bad":"1.2.0","before_fix":"9dabdbadb800337a38565dee7b896bee5398f7ea","after_fix":"ad1e061b82d2a5b9e2733842ddb79bae0b5e1d8f","fix_commit":"ad1e061b82d2a5b9e2733842ddb79bae0b5e1d8f","patch":"diff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 77623c6..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(all);\n }\n","patch_base":"9dabdbadb800337a38565dee7b896bee5398f7ea","patch_is_minimal":true,"first_fixed_release":"1.3.0","confirmed":true,"duplicate_of":null,"history":"/stored-root/onnx","scope":{"family":"infer","operators":["Relu"],"changed":[]},"flavour":"hardened","onnx_action":null}', '{"headline":"A bug in ONNX: infer crashes (SIGSEGV) in ONNX 1.2.0; fixed in ONNX 1.3.0 by ad1e061b8.","status":"fixed","owner":"onnx","affected_releases":["1.2.0"],"first_fixed_release":"1.3.0","affected_runtimes":[],"first_fixed_runtime":"1.20.1","fix_commit":"ad1e061b82d2a5b9e2733842ddb79bae0b5e1d8f","stops_failing_commit":"ad1e061b82d2a5b9e2733842ddb79bae0b5e1d8f","introduced_commit":"b82370a165347ae8d0d7b8bfccd4d9a39a5bc8a5","candidates":[],"introduced_candidates":[],"patch":"diff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 77623c6..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(all);\n }\n","patch_base":"9dabdbadb800337a38565dee7b896bee5398f7ea","builds":9,"repro":"947c06c58d36a7b4ab78c74f","model":"model.onnxtxt","action":"infer","expect":[],"history":"/stored-root/onnx","bad":"1.2.0","failure":{"outcome":"crash","stage":"infer","signal":"SIGSEGV","message":null,"stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}],"produced":null,"too_new":false,"executed":[],"answer":{},"log":"","seconds":0.0,"retracted":false},"signature":"SIGSEGV in infer","fixed_behaviour":null,"confirmed":true,"before_fix":"9dabdbadb800337a38565dee7b896bee5398f7ea","after_fix":"ad1e061b82d2a5b9e2733842ddb79bae0b5e1d8f","commits":{"9dabdbadb800337a38565dee7b896bee5398f7ea":{"id":"9dabdbadb800337a38565dee7b896bee5398f7ea","label":"9dabdbadb","subject":"Change 7 (#7)","date":"2023-11-14","url":null,"pull_request":7,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]},"ad1e061b82d2a5b9e2733842ddb79bae0b5e1d8f":{"id":"ad1e061b82d2a5b9e2733842ddb79bae0b5e1d8f","label":"ad1e061b8","subject":"Change 8 (#8)","date":"2023-11-14","url":null,"pull_request":8,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]},"6179ed8efd0a6a7433bee24bc3e932b5ac437ca3":{"id":"6179ed8efd0a6a7433bee24bc3e932b5ac437ca3","label":"6179ed8ef","subject":"Change 2 (#2)","date":"2023-11-14","url":null,"pull_request":2,"pull_request_url":null,"paths":["onnx/misc.cc"]},"b82370a165347ae8d0d7b8bfccd4d9a39a5bc8a5":{"id":"b82370a165347ae8d0d7b8bfccd4d9a39a5bc8a5","label":"b82370a16","subject":"Change 3 (#3)","date":"2023-11-14","url":null,"pull_request":3,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]}},"fix_diff":"diff --git a/onnx/misc.cc b/onnx/misc.cc\nindex 04997c6..3df21c9 100644\n--- a/onnx/misc.cc\n+++ b/onnx/misc.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  step(7);\n+  step(8);\n }\ndiff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 77623c6..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(all);\n }\n","patch_is_minimal":true,"releases":[{"label":"1.1.0","verdict":"pass","outcome":"ok","run":"6e5377ce2daac8e355fb19e2"},{"label":"1.2.0","verdict":"same","outcome":"crash","run":"a50f5d4ffaab9743cd5e7197"},{"label":"1.3.0","verdict":"pass","outcome":"ok","run":"68c203a979b4b7c9705da5c6"},{"label":"1.4.0","verdict":"pass","outcome":"ok","run":"1862bd5e6b248ef253df22a3"}],"runtimes":[],"windows":[{"releases":["1.2.0"],"outcome":"crash","signature":"SIGSEGV in infer"}],"searched":[{"label":"b82370a16","verdict":"same","outcome":"crash","run":"d193ef822b4858aa7380fa8b"},{"label":"9c2272dae","verdict":"same","outcome":"crash","run":"b1a57f344c22aa471303df08"},{"label":"5263127d8","verdict":"unbuildable","outcome":"unbuildable","run":"39c432e538611515c721c7ec"},{"label":"9dabdbadb","verdict":"same","outcome":"crash","run":"e11dcc17d39e14e6fa8f604e"},{"label":"ad1e061b8","verdict":"pass","outcome":"ok","run":"5f404c42d39da2a842ef6203"}],"scope":{"family":"infer","operators":["Relu"],"changed":[]},"flavour":"hardened","onnx_action":null,"proven_in_runtime":false,"triage":{"headline":"Every layer accepts the model.","first_caught_by":null,"owner":null,"certain":true,"node":null,"reason":null,"because":null,"layers":[{"name":"parse","title":"Parse","on":"onnx 1.4.0","outcome":"ok","reason":null,"message":null,"run":"f2f352c949deaeb154488b63"},{"name":"check","title":"Checker","on":"onnx 1.4.0","outcome":"ok","reason":null,"message":null,"run":"f2f352c949deaeb154488b63"},{"name":"check-full","title":"Full check","on":"onnx 1.4.0","outcome":"ok","reason":null,"message":null,"run":"fcc300d8b7cfa6a2021c2418"},{"name":"infer-strict","title":"Strict inference","on":"onnx 1.4.0","outcome":"ok","reason":null,"message":null,"run":"dd287cfb580e163b28fa7a59"},{"name":"infer-data-prop","title":"Data propagation","on":"onnx 1.4.0","outcome":"ok","reason":null,"message":null,"run":"00a87b2d47a292a6ee0d452c"},{"name":"ort-load","title":"ORT session","on":"ORT 1.20.1","outcome":"ok","reason":null,"message":null,"run":"e61c2eea00ef375454a2c2bc"},{"name":"ort-run","title":"ORT run","on":"ORT 1.20.1","outcome":"ok","reason":null,"message":null,"run":"a884747656fa486f53c14b3b"}],"reference":{"name":"reference","title":"Reference evaluator","on":"onnx 1.24.0","outcome":"not_applicable","reason":null,"message":null,"run":"5a359e3b342beec29859a608"},"gaps":[],"notes":[],"repro":"947c06c58d36a7b4ab78c74f","model":"model.onnxtxt"},"workarounds":[],"duplicate_of":null,"notes":["The patch is proven for this model only; the whole fix may mend more."],"command":"onnx-bisect find model.onnxtxt --action infer --repo /stored-root/onnx --introduced"}', NULL, '2026-12-26 21:27:13.991395+00');
INSERT INTO public.findings VALUES (2, 3, '1fc7f5890ae3983a658a443c', 'ca8026d652685ce1d0daa514', false, 'fixed', 'onnx', 'A bug in ONNX: infer crashes (SIGSEGV) in ONNX 1.4.0; fixed by 760edb3da.', 'SIGSEGV in infer', '760edb3da4d4e8da6ae5fbf33034eec7974dee51', '760edb3da4d4e8da6ae5fbf33034eec7974dee51', true, '{"repro":"1fc7f5890ae3983a658a443c","name":"late.onnxtxt","action":"infer","expect":[],"status":"fixed","signature":"SIGSEGV in infer","failure":{"outcome":"crash","stage":"infer","signal":"SIGSEGV","message":null,"stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}],"produced":null,"too_new":false,"answer":{},"seconds":0.0,"retracted":false},"bad":"1.4.0","before_fix":"470e29b0a1b9d99f260dc41c55afb462769a55ff","after_fix":"760edb3da4d4e8da6ae5fbf33034eec7974dee51","fix_commit":"760edb3da4d4e8da6ae5fbf33034eec7974dee51","patch":"diff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 37d0bd8..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(late);\n }\n","patch_base":"470e29b0a1b9d99f260dc41c55afb462769a55ff","patch_is_minimal":true,"first_fixed_release":null,"confirmed":true,"duplicate_of":null,"history":"/stored-root/onnx","scope":{"family":"infer","operators":["Relu"],"changed":[]},"flavour":"hardened","onnx_action":null}', '{"headline":"A bug in ONNX: infer crashes (SIGSEGV) in ONNX 1.4.0; fixed by 760edb3da.","status":"fixed","owner":"onnx","affected_releases":["1.4.0"],"first_fixed_release":null,"affected_runtimes":[],"first_fixed_runtime":null,"fix_commit":"760edb3da4d4e8da6ae5fbf33034eec7974dee51","stops_failing_commit":"760edb3da4d4e8da6ae5fbf33034eec7974dee51","introduced_commit":null,"candidates":[],"introduced_candidates":[],"patch":"diff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 37d0bd8..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(late);\n }\n","patch_base":"470e29b0a1b9d99f260dc41c55afb462769a55ff","builds":4,"repro":"1fc7f5890ae3983a658a443c","model":"late.onnxtxt","action":"infer","expect":[],"history":"/stored-root/onnx","bad":"1.4.0","failure":{"outcome":"crash","stage":"infer","signal":"SIGSEGV","message":null,"stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}],"produced":null,"too_new":false,"executed":[],"answer":{},"log":"","seconds":0.0,"retracted":false},"signature":"SIGSEGV in infer","fixed_behaviour":null,"confirmed":true,"before_fix":"470e29b0a1b9d99f260dc41c55afb462769a55ff","after_fix":"760edb3da4d4e8da6ae5fbf33034eec7974dee51","commits":{"470e29b0a1b9d99f260dc41c55afb462769a55ff":{"id":"470e29b0a1b9d99f260dc41c55afb462769a55ff","label":"470e29b0a","subject":"Break another model","date":"2023-11-14","url":null,"pull_request":null,"pull_request_url":null,"paths":["onnx/shape_inference/infer.cc"]},"760edb3da4d4e8da6ae5fbf33034eec7974dee51":{"id":"760edb3da4d4e8da6ae5fbf33034eec7974dee51","label":"760edb3da","subject":"Mend it (#9)","date":"2023-11-14","url":null,"pull_request":9,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]}},"fix_diff":"diff --git a/onnx/misc.cc b/onnx/misc.cc\nindex 3df21c9..d96ad38 100644\n--- a/onnx/misc.cc\n+++ b/onnx/misc.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  step(8);\n+  tidy();\n }\ndiff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 37d0bd8..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(late);\n }\n","patch_is_minimal":true,"releases":[{"label":"1.1.0","verdict":"pass","outcome":"ok","run":"93a72b845ca82d0cf55ee01f"},{"label":"1.2.0","verdict":"same","outcome":"crash","run":"d313e65fafd29aa2aba90b3d"},{"label":"1.3.0","verdict":"pass","outcome":"ok","run":"be18aaf0cea7b709141c9e45"},{"label":"1.4.0","verdict":"same","outcome":"crash","run":"9be8e814fa48b894ebde101a"}],"runtimes":[],"windows":[{"releases":["1.2.0"],"outcome":"crash","signature":"SIGSEGV in infer"},{"releases":["1.4.0"],"outcome":"crash","signature":"SIGSEGV in infer"}],"searched":[{"label":"470e29b0a","verdict":"same","outcome":"crash","run":"9b33184247498739c81cfad7"},{"label":"760edb3da","verdict":"pass","outcome":"ok","run":"4f49d6b686ba054c292d3dee"}],"scope":{"family":"infer","operators":["Relu"],"changed":[]},"flavour":"hardened","onnx_action":null,"proven_in_runtime":false,"triage":{"headline":"This is a bug in ONNX; first caught by: Strict inference, on onnx 1.4.0.","first_caught_by":"infer-strict","owner":"onnx","certain":true,"node":null,"reason":"It dies of SIGSEGV in onnx::infer at onnx/shape_inference/infer.cc:2.","because":"onnx 1.4.0 crashes with no runtime involved. A crash is always a bug, even on an invalid model.","layers":[{"name":"parse","title":"Parse","on":"onnx 1.4.0","outcome":"ok","reason":null,"message":null,"run":"a496474afd0d5ccc082235f9"},{"name":"check","title":"Checker","on":"onnx 1.4.0","outcome":"ok","reason":null,"message":null,"run":"a496474afd0d5ccc082235f9"},{"name":"check-full","title":"Full check","on":"onnx 1.4.0","outcome":"ok","reason":null,"message":null,"run":"a160473c9ab1b375ff11ff11"},{"name":"infer-strict","title":"Strict inference","on":"onnx 1.4.0","outcome":"crash","reason":"It dies of SIGSEGV in onnx::infer at onnx/shape_inference/infer.cc:2.","message":null,"run":"18d59b66f20b2ba65451a733"},{"name":"infer-data-prop","title":"Data propagation","on":"onnx 1.4.0","outcome":"crash","reason":"It dies of SIGSEGV in onnx::infer at onnx/shape_inference/infer.cc:2.","message":null,"run":"ce0b2c3e74f963e3bd68a7b0"},{"name":"ort-load","title":"ORT session","on":"ORT 1.20.1","outcome":"ok","reason":null,"message":null,"run":"3ee8a49659b7f2f367a6773b"},{"name":"ort-run","title":"ORT run","on":"ORT 1.20.1","outcome":"ok","reason":null,"message":null,"run":"b7f4c5a1b61c3420743a7edc"}],"reference":{"name":"reference","title":"Reference evaluator","on":"onnx 1.24.0","outcome":"not_applicable","reason":null,"message":null,"run":"77ef9e2cd9ea5fbfe815cb29"},"gaps":[],"notes":[],"repro":"1fc7f5890ae3983a658a443c","model":"late.onnxtxt"},"workarounds":[],"duplicate_of":null,"notes":["The patch is proven for this model only; the whole fix may mend more."],"command":"onnx-bisect find late.onnxtxt --action infer --repo /stored-root/onnx"}', 'Not this commit.', '2026-12-26 21:27:22.491098+00');
INSERT INTO public.findings VALUES (3, 3, '1fc7f5890ae3983a658a443c', 'ca8026d652685ce1d0daa514', true, 'still_failing', 'onnx', 'A bug in ONNX: infer crashes (SIGSEGV) in ONNX 1.4.0; brought in by 470e29b0a, and no fix was found.', 'SIGSEGV in infer', NULL, NULL, false, '{"repro":"1fc7f5890ae3983a658a443c","name":"late.onnxtxt","action":"infer","expect":[],"status":"still_failing","signature":"SIGSEGV in infer","failure":{"outcome":"crash","stage":"infer","signal":"SIGSEGV","message":null,"stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}],"produced":null,"too_new":false,"answer":{},"seconds":0.0,"retracted":false},"bad":"1.4.0","before_fix":null,"after_fix":null,"fix_commit":null,"patch":null,"patch_base":null,"patch_is_minimal":false,"first_fixed_release":null,"confirmed":false,"duplicate_of":null,"history":"/stored-root/onnx","scope":null,"flavour":null,"onnx_action":null}', '{"headline":"A bug in ONNX: infer crashes (SIGSEGV) in ONNX 1.4.0; brought in by 470e29b0a, and no fix was found.","status":"still_failing","owner":"onnx","affected_releases":["1.4.0"],"first_fixed_release":null,"affected_runtimes":[],"first_fixed_runtime":null,"fix_commit":null,"stops_failing_commit":null,"introduced_commit":"470e29b0a1b9d99f260dc41c55afb462769a55ff","candidates":[],"introduced_candidates":[],"patch":null,"patch_base":null,"builds":3,"repro":"1fc7f5890ae3983a658a443c","model":"late.onnxtxt","action":"infer","expect":[],"history":"/stored-root/onnx","bad":"1.4.0","failure":{"outcome":"crash","stage":"infer","signal":"SIGSEGV","message":null,"stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}],"produced":null,"too_new":false,"executed":[],"answer":{},"log":"","seconds":0.0,"retracted":false},"signature":"SIGSEGV in infer","fixed_behaviour":null,"confirmed":false,"before_fix":null,"after_fix":null,"commits":{"ad1e061b82d2a5b9e2733842ddb79bae0b5e1d8f":{"id":"ad1e061b82d2a5b9e2733842ddb79bae0b5e1d8f","label":"ad1e061b8","subject":"Change 8 (#8)","date":"2023-11-14","url":null,"pull_request":8,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]},"470e29b0a1b9d99f260dc41c55afb462769a55ff":{"id":"470e29b0a1b9d99f260dc41c55afb462769a55ff","label":"470e29b0a","subject":"Break another model","date":"2023-11-14","url":null,"pull_request":null,"pull_request_url":null,"paths":["onnx/shape_inference/infer.cc"]}},"fix_diff":null,"patch_is_minimal":false,"releases":[{"label":"1.1.0","verdict":"skipped","outcome":"skipped","run":"93a72b845ca82d0cf55ee01f"},{"label":"1.2.0","verdict":"same","outcome":"crash","run":"d313e65fafd29aa2aba90b3d"},{"label":"1.3.0","verdict":"pass","outcome":"ok","run":"be18aaf0cea7b709141c9e45"},{"label":"1.4.0","verdict":"same","outcome":"crash","run":"9be8e814fa48b894ebde101a"}],"runtimes":[],"windows":[{"releases":["1.2.0"],"outcome":"crash","signature":"SIGSEGV in infer"},{"releases":["1.4.0"],"outcome":"crash","signature":"SIGSEGV in infer"}],"searched":[{"label":"ad1e061b8","verdict":"pass","outcome":"ok","run":"2ede55f14ecce4c1932019c8"},{"label":"470e29b0a","verdict":"same","outcome":"crash","run":"9b33184247498739c81cfad7"}],"scope":null,"flavour":null,"onnx_action":null,"proven_in_runtime":false,"triage":{"headline":"This is a bug in ONNX; first caught by: Strict inference, on onnx 1.4.0.","first_caught_by":"infer-strict","owner":"onnx","certain":true,"node":null,"reason":"It dies of SIGSEGV in onnx::infer at onnx/shape_inference/infer.cc:2.","because":"onnx 1.4.0 crashes with no runtime involved. A crash is always a bug, even on an invalid model.","layers":[{"name":"parse","title":"Parse","on":"onnx 1.4.0","outcome":"ok","reason":null,"message":null,"run":"a496474afd0d5ccc082235f9"},{"name":"check","title":"Checker","on":"onnx 1.4.0","outcome":"ok","reason":null,"message":null,"run":"a496474afd0d5ccc082235f9"},{"name":"check-full","title":"Full check","on":"onnx 1.4.0","outcome":"ok","reason":null,"message":null,"run":"a160473c9ab1b375ff11ff11"},{"name":"infer-strict","title":"Strict inference","on":"onnx 1.4.0","outcome":"crash","reason":"It dies of SIGSEGV in onnx::infer at onnx/shape_inference/infer.cc:2.","message":null,"run":"18d59b66f20b2ba65451a733"},{"name":"infer-data-prop","title":"Data propagation","on":"onnx 1.4.0","outcome":"crash","reason":"It dies of SIGSEGV in onnx::infer at onnx/shape_inference/infer.cc:2.","message":null,"run":"ce0b2c3e74f963e3bd68a7b0"},{"name":"ort-load","title":"ORT session","on":"ORT 1.20.1","outcome":"ok","reason":null,"message":null,"run":"3ee8a49659b7f2f367a6773b"},{"name":"ort-run","title":"ORT run","on":"ORT 1.20.1","outcome":"ok","reason":null,"message":null,"run":"b7f4c5a1b61c3420743a7edc"}],"reference":{"name":"reference","title":"Reference evaluator","on":"onnx 1.24.0","outcome":"not_applicable","reason":null,"message":null,"run":"77ef9e2cd9ea5fbfe815cb29"},"gaps":[],"notes":[],"repro":"1fc7f5890ae3983a658a443c","model":"late.onnxtxt"},"workarounds":[],"duplicate_of":null,"notes":["Main (760edb3da) neither passes nor has this failure, so a fix may be hidden: ok. If that is the right behaviour, name it with --good."],"command":"onnx-bisect find late.onnxtxt --action infer --skip 760edb3da4d4e8da6ae5fbf33034eec7974dee51 --repo /stored-root/onnx"}', NULL, '2026-12-26 21:27:28.85425+00');


--
-- Data for Name: job_runs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.job_runs VALUES (1, 1, 'f2f352c949deaeb154488b63');
INSERT INTO public.job_runs VALUES (2, 1, 'fcc300d8b7cfa6a2021c2418');
INSERT INTO public.job_runs VALUES (3, 1, 'dd287cfb580e163b28fa7a59');
INSERT INTO public.job_runs VALUES (4, 1, '00a87b2d47a292a6ee0d452c');
INSERT INTO public.job_runs VALUES (5, 1, 'e61c2eea00ef375454a2c2bc');
INSERT INTO public.job_runs VALUES (6, 1, 'a884747656fa486f53c14b3b');
INSERT INTO public.job_runs VALUES (7, 1, '5a359e3b342beec29859a608');
INSERT INTO public.job_runs VALUES (8, 1, '6e5377ce2daac8e355fb19e2');
INSERT INTO public.job_runs VALUES (9, 1, 'a50f5d4ffaab9743cd5e7197');
INSERT INTO public.job_runs VALUES (10, 1, '68c203a979b4b7c9705da5c6');
INSERT INTO public.job_runs VALUES (11, 1, '1862bd5e6b248ef253df22a3');
INSERT INTO public.job_runs VALUES (12, 1, '2d5d0d7b78a56f713596a31e');
INSERT INTO public.job_runs VALUES (13, 1, 'ea01ce7f2d042711ff153db6');
INSERT INTO public.job_runs VALUES (14, 1, '915142e1456fc290584bd70f');
INSERT INTO public.job_runs VALUES (15, 1, '6e2327d5c33d4510e5af52fd');
INSERT INTO public.job_runs VALUES (16, 1, 'd193ef822b4858aa7380fa8b');
INSERT INTO public.job_runs VALUES (17, 1, 'f56833698f6a9c23e3f400f8');
INSERT INTO public.job_runs VALUES (18, 1, '90ab0d70589066a23c08467d');
INSERT INTO public.job_runs VALUES (19, 1, '863711228a071f292c3c9da9');
INSERT INTO public.job_runs VALUES (20, 1, '0951c2a2d1ca92f2234622f8');
INSERT INTO public.job_runs VALUES (21, 1, '39c432e538611515c721c7ec');
INSERT INTO public.job_runs VALUES (22, 1, 'b1a57f344c22aa471303df08');
INSERT INTO public.job_runs VALUES (23, 1, 'e11dcc17d39e14e6fa8f604e');
INSERT INTO public.job_runs VALUES (24, 1, '5f404c42d39da2a842ef6203');
INSERT INTO public.job_runs VALUES (25, 1, 'fffa1fb9a6907849f941509c');
INSERT INTO public.job_runs VALUES (26, 1, '9cf991bff0df5a2a991b0b58');
INSERT INTO public.job_runs VALUES (27, 1, '31d33821a98c560d0539a950');
INSERT INTO public.job_runs VALUES (28, 1, '879555a21a3f95733bbffa08');
INSERT INTO public.job_runs VALUES (29, 1, '7460a4a4015b14144adc938a');
INSERT INTO public.job_runs VALUES (30, 1, '7f6cfae7ee9ddc638178049d');
INSERT INTO public.job_runs VALUES (31, 1, '2324b1d6a1471bb11c8b4343');
INSERT INTO public.job_runs VALUES (32, 1, '3bf74c3f8432ad8344d9c5eb');
INSERT INTO public.job_runs VALUES (33, 2, 'e11dcc17d39e14e6fa8f604e');
INSERT INTO public.job_runs VALUES (34, 2, 'cdeee5c0dcc7597b0418aec7');
INSERT INTO public.job_runs VALUES (35, 2, '30e3c923688f106a2b16a3d9');
INSERT INTO public.job_runs VALUES (36, 2, 'ee262093288d5c3af801e394');
INSERT INTO public.job_runs VALUES (37, 2, '5f404c42d39da2a842ef6203');
INSERT INTO public.job_runs VALUES (38, 2, 'd193ef822b4858aa7380fa8b');
INSERT INTO public.job_runs VALUES (39, 2, 'a41b0145604548eb710cf6ea');
INSERT INTO public.job_runs VALUES (40, 2, '301992f5f8f12c946e9855bc');
INSERT INTO public.job_runs VALUES (41, 3, 'a496474afd0d5ccc082235f9');
INSERT INTO public.job_runs VALUES (42, 3, 'a160473c9ab1b375ff11ff11');
INSERT INTO public.job_runs VALUES (43, 3, '18d59b66f20b2ba65451a733');
INSERT INTO public.job_runs VALUES (44, 3, 'ce0b2c3e74f963e3bd68a7b0');
INSERT INTO public.job_runs VALUES (45, 3, '3ee8a49659b7f2f367a6773b');
INSERT INTO public.job_runs VALUES (46, 3, 'b7f4c5a1b61c3420743a7edc');
INSERT INTO public.job_runs VALUES (47, 3, '77ef9e2cd9ea5fbfe815cb29');
INSERT INTO public.job_runs VALUES (48, 3, '93a72b845ca82d0cf55ee01f');
INSERT INTO public.job_runs VALUES (49, 3, 'd313e65fafd29aa2aba90b3d');
INSERT INTO public.job_runs VALUES (50, 3, 'be18aaf0cea7b709141c9e45');
INSERT INTO public.job_runs VALUES (51, 3, '9be8e814fa48b894ebde101a');
INSERT INTO public.job_runs VALUES (52, 3, '4f49d6b686ba054c292d3dee');
INSERT INTO public.job_runs VALUES (53, 3, 'ff2369d13a89674e8d8b0473');
INSERT INTO public.job_runs VALUES (54, 3, '740e7dd0a260a01860424087');
INSERT INTO public.job_runs VALUES (55, 3, '195b07c62fa6fa90564f772f');
INSERT INTO public.job_runs VALUES (56, 3, '9b33184247498739c81cfad7');
INSERT INTO public.job_runs VALUES (57, 3, '15f4cc64ca8dc8600b13919f');
INSERT INTO public.job_runs VALUES (58, 3, '955754e7b0276ef8d04fa2bd');
INSERT INTO public.job_runs VALUES (59, 3, '7b68768e957b75a8eb80eeae');
INSERT INTO public.job_runs VALUES (60, 3, 'fd31d42b260d54fa4dfc017c');
INSERT INTO public.job_runs VALUES (61, 3, 'ce0275e91c3afb7dd7ce2e7a');
INSERT INTO public.job_runs VALUES (62, 3, 'eb038106af719028742dba7d');
INSERT INTO public.job_runs VALUES (63, 3, 'cdd21e4d8dfb044963e2d1fb');
INSERT INTO public.job_runs VALUES (64, 3, '2ede55f14ecce4c1932019c8');
INSERT INTO public.job_runs VALUES (65, 4, '9b33184247498739c81cfad7');
INSERT INTO public.job_runs VALUES (66, 4, '15f4cc64ca8dc8600b13919f');
INSERT INTO public.job_runs VALUES (67, 4, '955754e7b0276ef8d04fa2bd');
INSERT INTO public.job_runs VALUES (68, 4, '7b68768e957b75a8eb80eeae');
INSERT INTO public.job_runs VALUES (69, 4, '4f49d6b686ba054c292d3dee');
INSERT INTO public.job_runs VALUES (70, 4, '2d5d0d7b78a56f713596a31e');
INSERT INTO public.job_runs VALUES (71, 4, '2ede55f14ecce4c1932019c8');
INSERT INTO public.job_runs VALUES (72, 4, '878c4114a9a3fbe5f654a728');
INSERT INTO public.job_runs VALUES (73, 3, 'ad6e1912e6b7fe1ed0338e4e');
INSERT INTO public.job_runs VALUES (74, 7, '39c432e538611515c721c7ec');
INSERT INTO public.job_runs VALUES (75, 8, 'f5b018ded55329af566ba5d4');
INSERT INTO public.job_runs VALUES (76, 9, 'f5b018ded55329af566ba5d4');
INSERT INTO public.job_runs VALUES (77, 9, '1a62a5f0f1b49da155ad2e7d');
INSERT INTO public.job_runs VALUES (78, 9, '0b437797eca6b9ba6571e184');
INSERT INTO public.job_runs VALUES (79, 9, 'd50baf525f0bdac6f3179411');
INSERT INTO public.job_runs VALUES (80, 9, '5a6058ce9245bae7abaee35c');
INSERT INTO public.job_runs VALUES (81, 9, '885c3d08df02278b4c0ba7db');
INSERT INTO public.job_runs VALUES (82, 9, 'fcfadd76cb27cf7fb776a7f7');
INSERT INTO public.job_runs VALUES (83, 9, '78ea7d26ef88562cd9abd1d5');
INSERT INTO public.job_runs VALUES (84, 9, 'a1ae2468f7e867e3db86487c');
INSERT INTO public.job_runs VALUES (85, 9, '3dae019e054a7f295d47987c');
INSERT INTO public.job_runs VALUES (86, 9, 'a81fcb1f865e3c04cfde1440');
INSERT INTO public.job_runs VALUES (87, 9, '71ba1e341c5aee691cc8b891');
INSERT INTO public.job_runs VALUES (88, 9, 'e63fb6b9d1db4912bdf339f9');
INSERT INTO public.job_runs VALUES (89, 9, 'b52009cb5908b0386802100a');
INSERT INTO public.job_runs VALUES (90, 9, '456d902a0ad72b99e11c331a');
INSERT INTO public.job_runs VALUES (91, 9, '138d03909f5636de935d15c5');
INSERT INTO public.job_runs VALUES (92, 9, '4e4cdd18ab1c298116a343e1');
INSERT INTO public.job_runs VALUES (93, 9, 'fd0aa74ee698bdfa9b654e1a');
INSERT INTO public.job_runs VALUES (94, 9, '85f9f32ecf3bce2d39c5a94c');
INSERT INTO public.job_runs VALUES (95, 9, '649c0e8ee982dac74e0aed61');
INSERT INTO public.job_runs VALUES (96, 9, 'b0b78b932aaf467789b62a73');
INSERT INTO public.job_runs VALUES (97, 9, '2028ca4cb5acb6533b2cbf1d');
INSERT INTO public.job_runs VALUES (98, 9, '7febf0717f734deabbb98b13');
INSERT INTO public.job_runs VALUES (99, 9, '1af62dfaf39e4007e7fcc512');
INSERT INTO public.job_runs VALUES (100, 9, '5f674c01549d5f4a123f7335');
INSERT INTO public.job_runs VALUES (101, 9, '33ee41c6477aab40cbbba092');
INSERT INTO public.job_runs VALUES (102, 9, '1e7af0d2ff14db8296e33939');
INSERT INTO public.job_runs VALUES (103, 9, '8c8c9b7db3c465deb9bfe69b');
INSERT INTO public.job_runs VALUES (104, 9, '8c9b8f8428e293d4b981d6c2');
INSERT INTO public.job_runs VALUES (105, 9, 'a2d459270992cf0a09bc2992');
INSERT INTO public.job_runs VALUES (106, 9, '0177a638d549b432ae97420e');
INSERT INTO public.job_runs VALUES (107, 9, '4edd4eda37b4be3236cd8125');
INSERT INTO public.job_runs VALUES (108, 9, '7e8735ff1d5ffe1f1843b1db');
INSERT INTO public.job_runs VALUES (109, 9, 'a38e897dc074d2c10dd475d9');
INSERT INTO public.job_runs VALUES (110, 9, '696928ef4b6d9ae67147e179');
INSERT INTO public.job_runs VALUES (111, 9, '64d0b60a16f2a44f5909ccec');
INSERT INTO public.job_runs VALUES (112, 9, 'fcf72c8a6161076f504f0074');
INSERT INTO public.job_runs VALUES (113, 9, '3b951eef68b898de39e628d8');
INSERT INTO public.job_runs VALUES (114, 9, '02de7c7f4a977c39d6bbf452');
INSERT INTO public.job_runs VALUES (115, 9, 'a2ebeb65f4fdef48991c93e3');
INSERT INTO public.job_runs VALUES (116, 9, 'f8410bf0f3b4cae16b4770bb');
INSERT INTO public.job_runs VALUES (117, 10, 'e08b14ca24d7c2917b566b72');
INSERT INTO public.job_runs VALUES (118, 10, '3f21ecfcb771e0d088bb3da1');
INSERT INTO public.job_runs VALUES (119, 10, 'f9c409e49ff280b0500a0bf8');
INSERT INTO public.job_runs VALUES (120, 10, '99f23e67c28ffc30a0ed2d76');
INSERT INTO public.job_runs VALUES (121, 10, 'b44d46c48403ee7efa5ced18');
INSERT INTO public.job_runs VALUES (122, 10, 'd1a599d1c378d8223815fa9b');
INSERT INTO public.job_runs VALUES (123, 10, '0326b4d4a1d39fe4d7cd4f7e');
INSERT INTO public.job_runs VALUES (124, 11, 'b12191dc3f80f8eb44c656f8');
INSERT INTO public.job_runs VALUES (125, 11, '75c79e8bfe1caafd1899dc39');
INSERT INTO public.job_runs VALUES (126, 11, 'f2252fac66088e81bcca45e4');
INSERT INTO public.job_runs VALUES (127, 11, '7eafc13f941dce4354444e19');
INSERT INTO public.job_runs VALUES (128, 12, '8fe963c983cfab94d0ceecd1');
INSERT INTO public.job_runs VALUES (129, 12, 'b0ba4f996d4b5e35471e015b');
INSERT INTO public.job_runs VALUES (130, 12, '18ce7ec3f45b1387b4e56cab');
INSERT INTO public.job_runs VALUES (131, 12, '2a19b7f29f5195c80bb10c3b');
INSERT INTO public.job_runs VALUES (132, 12, 'abae15d1708aab8ff24cdc0e');
INSERT INTO public.job_runs VALUES (133, 12, 'c6f34de086aa60f48835948a');
INSERT INTO public.job_runs VALUES (134, 12, '5b8e40a1e98b83d41de891ef');
INSERT INTO public.job_runs VALUES (135, 12, '55b1d042204ec05bf52938da');
INSERT INTO public.job_runs VALUES (136, 12, '33108cbffcdf89443cf434f1');
INSERT INTO public.job_runs VALUES (137, 12, '0f477e41eab12e2a70a0b2a4');
INSERT INTO public.job_runs VALUES (138, 12, 'bef5e69546daa4794574595f');
INSERT INTO public.job_runs VALUES (139, 12, 'f89261db99fda9ebcf78a106');


--
-- Data for Name: jobs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.jobs VALUES (2, '79ac8c9f8008c6a805add810', 'backports', '947c06c58d36a7b4ab78c74f', '{"action":"infer","flavour":"hardened","fix":"ad1e061b82d2a5b9e2733842ddb79bae0b5e1d8f"}', 'follow-up', 1, 'done', '{}', '{"headline":"The fix in ad1e061b8. 1.4, 1.3: already fixed; 1.2: needs the pick.","branches":[{"branch":"1.4","state":"already_fixed","commit":"8d6fcfc75a1073f9536df155db0a9159bb30b23f","label":"8d6fcfc75","reason":"The model passes. ad1e061b8 brought the fix: the branch descends from it.","fails":false,"runtimes":[],"carrier":{"id":"ad1e061b82d2a5b9e2733842ddb79bae0b5e1d8f","label":"ad1e061b8","subject":"Change 8 (#8)","date":"2023-11-14","url":null,"pull_request":8,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]},"recognised_by":"ancestry","method":null,"picks":[],"other_repros_checked":0,"commands":[],"patch":null,"runtime_patch":null,"pull_request":null,"conflicts":[],"breaks":[]},{"branch":"1.3","state":"already_fixed","commit":"f771991cdfc8d0be761c4afd0a9e30aceb2cf4d7","label":"f771991cd","reason":"The model passes. ad1e061b8 brought the fix: the branch descends from it.","fails":false,"runtimes":[],"carrier":{"id":"ad1e061b82d2a5b9e2733842ddb79bae0b5e1d8f","label":"ad1e061b8","subject":"Change 8 (#8)","date":"2023-11-14","url":null,"pull_request":8,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]},"recognised_by":"ancestry","method":null,"picks":[],"other_repros_checked":0,"commands":[],"patch":null,"runtime_patch":null,"pull_request":null,"conflicts":[],"breaks":[]},{"branch":"1.2","state":"needs_pick","commit":"1a1671664d503c5e629e4d9f8674e3cc976d20f1","label":"1a1671664","reason":"The model fails. The fix''s minimal patch applies, builds and mends it.","fails":true,"runtimes":[],"carrier":null,"recognised_by":null,"method":"minimal_patch","picks":[],"other_repros_checked":0,"commands":["git switch -c backport-1.2 1a1671664d503c5e629e4d9f8674e3cc976d20f1","git am 1.2.patch"],"patch":"From 0000000000000000000000000000000000000000 Mon Sep 17 00:00:00 2001\nFrom: onnx-bisect <onnx-bisect@localhost>\nDate: Tue, 14 Nov 2023 00:00:00 +0000\nSubject: [PATCH] Change 8 (#8)\n\nThe fewest hunks of ad1e061b82d2a5b9e2733842ddb79bae0b5e1d8f that mend the failure.\n---\n onnx/shape_inference/infer.cc | 1 -\n 1 file changed, 1 deletion(-)\n\ndiff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 77623c6..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(all);\n }\n","runtime_patch":"diff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 77623c6..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(all);\n }\n","pull_request":"# [1.2] Change 8 (\\#8)\n\nThe fewest hunks of `ad1e061b8` Change 8 (\\#8) (2023-11-14) that mend this model; the whole may mend more.\n\nOn `1a1671664`, `infer` fails for `model.onnxtxt`:\n\n```\nSIGSEGV in infer\n  onnx::infer at onnx/shape_inference/infer.cc:2\n```\n\nWith this change the branch builds and the failure is gone. ONNX''s own tests were not run.\n","conflicts":[],"breaks":[]}],"repro":"947c06c58d36a7b4ab78c74f","model":"model.onnxtxt","action":"infer","expect":[],"history":"/stored-root/onnx","fix":{"id":"ad1e061b82d2a5b9e2733842ddb79bae0b5e1d8f","label":"ad1e061b8","subject":"Change 8 (#8)","date":"2023-11-14","url":null,"pull_request":8,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]},"signature":"SIGSEGV in infer"}', 'The fix in ad1e061b8. 1.4, 1.3: already fixed; 1.2: needs the pick.', NULL, 0, 1, '2026-12-26 21:27:13.998297+00', '2026-12-26 21:27:14.016131+00', '2026-12-26 21:27:15.263582+00');
INSERT INTO public.jobs VALUES (1, '9d170b078ecfb3f5f1909278', 'find', '947c06c58d36a7b4ab78c74f', '{"action":"infer","introduced":true}', 'request', 0, 'done', '{"releases":[{"label":"1.1.0","verdict":"pass","outcome":"ok","run":"6e5377ce2daac8e355fb19e2"},{"label":"1.2.0","verdict":"same","outcome":"crash","run":"a50f5d4ffaab9743cd5e7197"},{"label":"1.3.0","verdict":"pass","outcome":"ok","run":"68c203a979b4b7c9705da5c6"},{"label":"1.4.0","verdict":"pass","outcome":"ok","run":"1862bd5e6b248ef253df22a3"}]}', '{"headline":"A bug in ONNX: infer crashes (SIGSEGV) in ONNX 1.2.0; fixed in ONNX 1.3.0 by ad1e061b8.","status":"fixed","owner":"onnx","affected_releases":["1.2.0"],"first_fixed_release":"1.3.0","affected_runtimes":[],"first_fixed_runtime":"1.20.1","fix_commit":"ad1e061b82d2a5b9e2733842ddb79bae0b5e1d8f","stops_failing_commit":"ad1e061b82d2a5b9e2733842ddb79bae0b5e1d8f","introduced_commit":"b82370a165347ae8d0d7b8bfccd4d9a39a5bc8a5","candidates":[],"introduced_candidates":[],"patch":"diff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 77623c6..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(all);\n }\n","patch_base":"9dabdbadb800337a38565dee7b896bee5398f7ea","builds":9,"repro":"947c06c58d36a7b4ab78c74f","model":"model.onnxtxt","action":"infer","expect":[],"history":"/stored-root/onnx","bad":"1.2.0","failure":{"outcome":"crash","stage":"infer","signal":"SIGSEGV","message":null,"stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}],"produced":null,"too_new":false,"executed":[],"answer":{},"log":"","seconds":0.0,"retracted":false},"signature":"SIGSEGV in infer","fixed_behaviour":null,"confirmed":true,"before_fix":"9dabdbadb800337a38565dee7b896bee5398f7ea","after_fix":"ad1e061b82d2a5b9e2733842ddb79bae0b5e1d8f","commits":{"9dabdbadb800337a38565dee7b896bee5398f7ea":{"id":"9dabdbadb800337a38565dee7b896bee5398f7ea","label":"9dabdbadb","subject":"Change 7 (#7)","date":"2023-11-14","url":null,"pull_request":7,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]},"ad1e061b82d2a5b9e2733842ddb79bae0b5e1d8f":{"id":"ad1e061b82d2a5b9e2733842ddb79bae0b5e1d8f","label":"ad1e061b8","subject":"Change 8 (#8)","date":"2023-11-14","url":null,"pull_request":8,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]},"6179ed8efd0a6a7433bee24bc3e932b5ac437ca3":{"id":"6179ed8efd0a6a7433bee24bc3e932b5ac437ca3","label":"6179ed8ef","subject":"Change 2 (#2)","date":"2023-11-14","url":null,"pull_request":2,"pull_request_url":null,"paths":["onnx/misc.cc"]},"b82370a165347ae8d0d7b8bfccd4d9a39a5bc8a5":{"id":"b82370a165347ae8d0d7b8bfccd4d9a39a5bc8a5","label":"b82370a16","subject":"Change 3 (#3)","date":"2023-11-14","url":null,"pull_request":3,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]}},"fix_diff":"diff --git a/onnx/misc.cc b/onnx/misc.cc\nindex 04997c6..3df21c9 100644\n--- a/onnx/misc.cc\n+++ b/onnx/misc.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  step(7);\n+  step(8);\n }\ndiff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 77623c6..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(all);\n }\n","patch_is_minimal":true,"releases":[{"label":"1.1.0","verdict":"pass","outcome":"ok","run":"6e5377ce2daac8e355fb19e2"},{"label":"1.2.0","verdict":"same","outcome":"crash","run":"a50f5d4ffaab9743cd5e7197"},{"label":"1.3.0","verdict":"pass","outcome":"ok","run":"68c203a979b4b7c9705da5c6"},{"label":"1.4.0","verdict":"pass","outcome":"ok","run":"1862bd5e6b248ef253df22a3"}],"runtimes":[],"windows":[{"releases":["1.2.0"],"outcome":"crash","signature":"SIGSEGV in infer"}],"searched":[{"label":"b82370a16","verdict":"same","outcome":"crash","run":"d193ef822b4858aa7380fa8b"},{"label":"9c2272dae","verdict":"same","outcome":"crash","run":"b1a57f344c22aa471303df08"},{"label":"5263127d8","verdict":"unbuildable","outcome":"unbuildable","run":"39c432e538611515c721c7ec"},{"label":"9dabdbadb","verdict":"same","outcome":"crash","run":"e11dcc17d39e14e6fa8f604e"},{"label":"ad1e061b8","verdict":"pass","outcome":"ok","run":"5f404c42d39da2a842ef6203"}],"scope":{"family":"infer","operators":["Relu"],"changed":[]},"flavour":"hardened","onnx_action":null,"proven_in_runtime":false,"triage":{"headline":"Every layer accepts the model.","first_caught_by":null,"owner":null,"certain":true,"node":null,"reason":null,"because":null,"layers":[{"name":"parse","title":"Parse","on":"onnx 1.4.0","outcome":"ok","reason":null,"message":null,"run":"f2f352c949deaeb154488b63"},{"name":"check","title":"Checker","on":"onnx 1.4.0","outcome":"ok","reason":null,"message":null,"run":"f2f352c949deaeb154488b63"},{"name":"check-full","title":"Full check","on":"onnx 1.4.0","outcome":"ok","reason":null,"message":null,"run":"fcc300d8b7cfa6a2021c2418"},{"name":"infer-strict","title":"Strict inference","on":"onnx 1.4.0","outcome":"ok","reason":null,"message":null,"run":"dd287cfb580e163b28fa7a59"},{"name":"infer-data-prop","title":"Data propagation","on":"onnx 1.4.0","outcome":"ok","reason":null,"message":null,"run":"00a87b2d47a292a6ee0d452c"},{"name":"ort-load","title":"ORT session","on":"ORT 1.20.1","outcome":"ok","reason":null,"message":null,"run":"e61c2eea00ef375454a2c2bc"},{"name":"ort-run","title":"ORT run","on":"ORT 1.20.1","outcome":"ok","reason":null,"message":null,"run":"a884747656fa486f53c14b3b"}],"reference":{"name":"reference","title":"Reference evaluator","on":"onnx 1.24.0","outcome":"not_applicable","reason":null,"message":null,"run":"5a359e3b342beec29859a608"},"gaps":[],"notes":[],"repro":"947c06c58d36a7b4ab78c74f","model":"model.onnxtxt"},"workarounds":[],"duplicate_of":null,"notes":["The patch is proven for this model only; the whole fix may mend more."],"command":"onnx-bisect find model.onnxtxt --action infer --repo /stored-root/onnx --introduced"}', 'A bug in ONNX: infer crashes (SIGSEGV) in ONNX 1.2.0; fixed in ONNX 1.3.0 by ad1e061b8.', NULL, 0, NULL, '2026-12-26 21:27:07.506172+00', '2026-12-26 21:27:07.530727+00', '2026-12-26 21:27:13.971016+00');
INSERT INTO public.jobs VALUES (4, 'f9f5d5a44d0c45461c8951da', 'backports', '1fc7f5890ae3983a658a443c', '{"action":"infer","flavour":"hardened","fix":"760edb3da4d4e8da6ae5fbf33034eec7974dee51"}', 'follow-up', 1, 'done', '{}', '{"headline":"The fix in 760edb3da. 1.3: not affected; 1.4, 1.2: needs the pick.","branches":[{"branch":"1.4","state":"needs_pick","commit":"8d6fcfc75a1073f9536df155db0a9159bb30b23f","label":"8d6fcfc75","reason":"The model fails. The fix applies, builds and mends it.","fails":true,"runtimes":[],"carrier":null,"recognised_by":null,"method":"commit","picks":[{"id":"760edb3da4d4e8da6ae5fbf33034eec7974dee51","label":"760edb3da","subject":"Mend it (#9)","date":"2023-11-14","url":null,"pull_request":9,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]}],"other_repros_checked":1,"commands":["git switch -c backport-1.4 8d6fcfc75a1073f9536df155db0a9159bb30b23f","git cherry-pick -x 760edb3da4d4e8da6ae5fbf33034eec7974dee51"],"patch":"From 0000000000000000000000000000000000000000 Mon Sep 17 00:00:00 2001\nFrom: onnx-bisect tests <tests@localhost>\nDate: Tue, 14 Nov 2023 22:13:33 +0000\nSubject: [PATCH] Mend it (#9)\n\n(cherry picked from commit 760edb3da4d4e8da6ae5fbf33034eec7974dee51)\n---\n onnx/misc.cc                  | 2 +-\n onnx/shape_inference/infer.cc | 1 -\n 2 files changed, 1 insertion(+), 2 deletions(-)\n\ndiff --git a/onnx/misc.cc b/onnx/misc.cc\nindex 3df21c9..d96ad38 100644\n--- a/onnx/misc.cc\n+++ b/onnx/misc.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  step(8);\n+  tidy();\n }\ndiff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 37d0bd8..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(late);\n }\n","runtime_patch":"diff --git a/onnx/misc.cc b/onnx/misc.cc\nindex 3df21c9..d96ad38 100644\n--- a/onnx/misc.cc\n+++ b/onnx/misc.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  step(8);\n+  tidy();\n }\ndiff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 37d0bd8..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(late);\n }\n","pull_request":"# [1.4] Mend it (\\#9)\n\nCherry-picks:\n\n- `760edb3da` Mend it (\\#9) (2023-11-14)\n\nOn `8d6fcfc75`, `infer` fails for `late.onnxtxt`:\n\n```\nSIGSEGV in infer\n  onnx::infer at onnx/shape_inference/infer.cc:2\n```\n\nWith this change the branch builds and the failure is gone. Of 1 other stored repro, none is worse off. ONNX''s own tests were not run.\n","conflicts":[],"breaks":[]},{"branch":"1.3","state":"not_affected","commit":"f771991cdfc8d0be761c4afd0a9e30aceb2cf4d7","label":"f771991cd","reason":"The model passes, without the fix.","fails":false,"runtimes":[],"carrier":null,"recognised_by":null,"method":null,"picks":[],"other_repros_checked":0,"commands":[],"patch":null,"runtime_patch":null,"pull_request":null,"conflicts":[],"breaks":[]},{"branch":"1.2","state":"needs_pick","commit":"1a1671664d503c5e629e4d9f8674e3cc976d20f1","label":"1a1671664","reason":"The model fails. With 4 earlier commits, the fix applies, builds and mends it.","fails":true,"runtimes":[],"carrier":null,"recognised_by":null,"method":"with_earlier_commits","picks":[{"id":"9c2272dae4b8925b23e125f6c50f9f549f5674c6","label":"9c2272dae","subject":"Change 5 (#5)","date":"2023-11-14","url":null,"pull_request":5,"pull_request_url":null,"paths":["onnx/misc.cc"]},{"id":"5263127d88c48a767084da497ae6bec6607b99a6","label":"5263127d8","subject":"Change 6 (#6)","date":"2023-11-14","url":null,"pull_request":6,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]},{"id":"9dabdbadb800337a38565dee7b896bee5398f7ea","label":"9dabdbadb","subject":"Change 7 (#7)","date":"2023-11-14","url":null,"pull_request":7,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]},{"id":"ad1e061b82d2a5b9e2733842ddb79bae0b5e1d8f","label":"ad1e061b8","subject":"Change 8 (#8)","date":"2023-11-14","url":null,"pull_request":8,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]},{"id":"760edb3da4d4e8da6ae5fbf33034eec7974dee51","label":"760edb3da","subject":"Mend it (#9)","date":"2023-11-14","url":null,"pull_request":9,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]}],"other_repros_checked":1,"commands":["git switch -c backport-1.2 1a1671664d503c5e629e4d9f8674e3cc976d20f1","git cherry-pick -x 9c2272dae4b8925b23e125f6c50f9f549f5674c6 5263127d88c48a767084da497ae6bec6607b99a6 9dabdbadb800337a38565dee7b896bee5398f7ea ad1e061b82d2a5b9e2733842ddb79bae0b5e1d8f 760edb3da4d4e8da6ae5fbf33034eec7974dee51"],"patch":"From 0000000000000000000000000000000000000000 Mon Sep 17 00:00:00 2001\nFrom: onnx-bisect tests <tests@localhost>\nDate: Tue, 14 Nov 2023 22:13:26 +0000\nSubject: [PATCH 1/5] Change 5 (#5)\n\n(cherry picked from commit 9c2272dae4b8925b23e125f6c50f9f549f5674c6)\n---\n onnx/misc.cc | 2 +-\n 1 file changed, 1 insertion(+), 1 deletion(-)\n\ndiff --git a/onnx/misc.cc b/onnx/misc.cc\nindex 25be6b7..d05c1fa 100644\n--- a/onnx/misc.cc\n+++ b/onnx/misc.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  step(3);\n+  step(5);\n }\n\nFrom 0000000000000000000000000000000000000000 Mon Sep 17 00:00:00 2001\nFrom: onnx-bisect tests <tests@localhost>\nDate: Tue, 14 Nov 2023 22:13:27 +0000\nSubject: [PATCH 2/5] Change 6 (#6)\n\n(cherry picked from commit 5263127d88c48a767084da497ae6bec6607b99a6)\n---\n onnx/misc.cc                  | 2 +-\n onnx/shape_inference/infer.cc | 2 +-\n 2 files changed, 2 insertions(+), 2 deletions(-)\n\ndiff --git a/onnx/misc.cc b/onnx/misc.cc\nindex d05c1fa..c518605 100644\n--- a/onnx/misc.cc\n+++ b/onnx/misc.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  step(5);\n+  step(6);\n }\ndiff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 77623c6..941a720 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  crash(all);\n+  #error\n }\n\nFrom 0000000000000000000000000000000000000000 Mon Sep 17 00:00:00 2001\nFrom: onnx-bisect tests <tests@localhost>\nDate: Tue, 14 Nov 2023 22:13:28 +0000\nSubject: [PATCH 3/5] Change 7 (#7)\n\n(cherry picked from commit 9dabdbadb800337a38565dee7b896bee5398f7ea)\n---\n onnx/misc.cc                  | 2 +-\n onnx/shape_inference/infer.cc | 2 +-\n 2 files changed, 2 insertions(+), 2 deletions(-)\n\ndiff --git a/onnx/misc.cc b/onnx/misc.cc\nindex c518605..04997c6 100644\n--- a/onnx/misc.cc\n+++ b/onnx/misc.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  step(6);\n+  step(7);\n }\ndiff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 941a720..77623c6 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  #error\n+  crash(all);\n }\n\nFrom 0000000000000000000000000000000000000000 Mon Sep 17 00:00:00 2001\nFrom: onnx-bisect tests <tests@localhost>\nDate: Tue, 14 Nov 2023 22:13:29 +0000\nSubject: [PATCH 4/5] Change 8 (#8)\n\n(cherry picked from commit ad1e061b82d2a5b9e2733842ddb79bae0b5e1d8f)\n---\n onnx/misc.cc                  | 2 +-\n onnx/shape_inference/infer.cc | 1 -\n 2 files changed, 1 insertion(+), 2 deletions(-)\n\ndiff --git a/onnx/misc.cc b/onnx/misc.cc\nindex 04997c6..3df21c9 100644\n--- a/onnx/misc.cc\n+++ b/onnx/misc.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  step(7);\n+  step(8);\n }\ndiff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 77623c6..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(all);\n }\n\nFrom 0000000000000000000000000000000000000000 Mon Sep 17 00:00:00 2001\nFrom: onnx-bisect tests <tests@localhost>\nDate: Tue, 14 Nov 2023 22:13:33 +0000\nSubject: [PATCH 5/5] Mend it (#9)\n\n(cherry picked from commit 760edb3da4d4e8da6ae5fbf33034eec7974dee51)\n---\n onnx/misc.cc | 2 +-\n 1 file changed, 1 insertion(+), 1 deletion(-)\n\ndiff --git a/onnx/misc.cc b/onnx/misc.cc\nindex 3df21c9..d96ad38 100644\n--- a/onnx/misc.cc\n+++ b/onnx/misc.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  step(8);\n+  tidy();\n }\n","runtime_patch":"diff --git a/onnx/misc.cc b/onnx/misc.cc\nindex 25be6b7..d96ad38 100644\n--- a/onnx/misc.cc\n+++ b/onnx/misc.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  step(3);\n+  tidy();\n }\ndiff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 77623c6..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(all);\n }\n","pull_request":"# [1.2] Mend it (\\#9)\n\nCherry-picks:\n\n- `9c2272dae` Change 5 (\\#5) (2023-11-14)\n- `5263127d8` Change 6 (\\#6) (2023-11-14)\n- `9dabdbadb` Change 7 (\\#7) (2023-11-14)\n- `ad1e061b8` Change 8 (\\#8) (2023-11-14)\n- `760edb3da` Mend it (\\#9) (2023-11-14)\n\nOn `1a1671664`, `infer` fails for `late.onnxtxt`:\n\n```\nSIGSEGV in infer\n  onnx::infer at onnx/shape_inference/infer.cc:2\n```\n\nWith this change the branch builds and the failure is gone. Of 1 other stored repro, none is worse off. ONNX''s own tests were not run.\n","conflicts":[],"breaks":[]}],"repro":"1fc7f5890ae3983a658a443c","model":"late.onnxtxt","action":"infer","expect":[],"history":"/stored-root/onnx","fix":{"id":"760edb3da4d4e8da6ae5fbf33034eec7974dee51","label":"760edb3da","subject":"Mend it (#9)","date":"2023-11-14","url":null,"pull_request":9,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]},"signature":"SIGSEGV in infer"}', 'The fix in 760edb3da. 1.3: not affected; 1.4, 1.2: needs the pick.', NULL, 0, 2, '2026-12-26 21:27:22.496126+00', '2026-12-26 21:27:22.538422+00', '2026-12-26 21:27:26.592588+00');
INSERT INTO public.jobs VALUES (7, '486faeda1a45e346e08cb474', 'run', '947c06c58d36a7b4ab78c74f', '{"action":"infer","at":"5263127d88c48a767084da497ae6bec6607b99a6"}', 'request', 0, 'done', '{}', '{"headline":"infer on ONNX 5263127d8: does not build.","outcome":"unbuildable","stage":"build","signal":null,"message":"onnx/shape_inference/infer.cc:2:3: error: planted","signature":null,"stack":[],"action":"infer","at":"5263127d8","optimization_level":null,"run":"39c432e538611515c721c7ec"}', 'infer on ONNX 5263127d8: does not build.', NULL, 3, NULL, '2026-12-26 21:27:29.693352+00', '2026-12-26 21:27:29.786945+00', '2026-12-26 21:27:30.677444+00');
INSERT INTO public.jobs VALUES (8, '90cc83e52c109992944c2b99', 'run', '25de65bfe52fe7aa67092750', '{"action":"infer","at":"1.14.0"}', 'request', 0, 'done', '{}', '{"headline":"infer on ONNX 1.14.0: crashes.","outcome":"crash","stage":"infer","signal":"SIGSEGV","message":null,"signature":"SIGSEGV in process < InferShapeForFunctionNode < InferShapeForFunctionNode","stack":[{"function":"onnx::shape_inference::ShapeInferenceImplBase::process","file":null,"line":null},{"function":"onnx::shape_inference::InferShapeForFunctionNode","file":null,"line":null},{"function":"onnx::shape_inference::InferShapeForFunctionNode","file":null,"line":null},{"function":"onnx::shape_inference::ShapeInferenceImplBase::process","file":null,"line":null},{"function":"onnx::shape_inference::ShapeInferenceImplBase::process","file":null,"line":null},{"function":"onnx::shape_inference::InferShapesImpl","file":null,"line":null},{"function":"onnx::shape_inference::InferShapes","file":null,"line":null},{"function":"pybind11::cpp_function::initialize::{lambda}::_FUN","file":null,"line":null},{"function":"pybind11::cpp_function::dispatcher","file":null,"line":null}],"action":"infer","at":"1.14.0","optimization_level":null,"run":"f5b018ded55329af566ba5d4"}', 'infer on ONNX 1.14.0: crashes.', NULL, 0, NULL, '2026-12-26 21:27:32.607142+00', '2026-12-26 21:27:32.650753+00', '2026-12-26 21:27:34.317357+00');
INSERT INTO public.jobs VALUES (6, '254037cd2a1d6b14de977544', 'build', NULL, '{"at":"1.2.0","check":true}', 'request', 0, 'failed', '{}', NULL, '', 'This needs ONNX Runtime''s source. Give --runtime-src PATH or URL[@REF], or set ONNX_BISECT_RUNTIME_SRC.', 2, NULL, '2026-12-26 21:27:29.457769+00', '2026-12-26 21:27:29.530415+00', '2026-12-26 21:27:30.06267+00');
INSERT INTO public.jobs VALUES (5, 'c6c9a07fc29aaf490616f3a2', 'warm', NULL, '{"start":"6179ed8efd0a6a7433bee24bc3e932b5ac437ca3","end":"9dabdbadb800337a38565dee7b896bee5398f7ea"}', 'request', 0, 'failed', '{}', NULL, '', 'The fake builder runs no programs.', 2, NULL, '2026-12-26 21:27:29.281382+00', '2026-12-26 21:27:29.336551+00', '2026-12-26 21:27:30.159211+00');
INSERT INTO public.jobs VALUES (3, '0bbeb97a08b819293613bb65', 'find', '1fc7f5890ae3983a658a443c', '{"action":"infer","skip":["760edb3da4d4e8da6ae5fbf33034eec7974dee51"]}', 'request', 0, 'done', '{"releases":[{"label":"1.1.0","verdict":"skipped","outcome":"skipped","run":"93a72b845ca82d0cf55ee01f"},{"label":"1.2.0","verdict":"same","outcome":"crash","run":"d313e65fafd29aa2aba90b3d"},{"label":"1.3.0","verdict":"pass","outcome":"ok","run":"be18aaf0cea7b709141c9e45"},{"label":"1.4.0","verdict":"same","outcome":"crash","run":"9be8e814fa48b894ebde101a"}]}', '{"headline":"A bug in ONNX: infer crashes (SIGSEGV) in ONNX 1.4.0; brought in by 470e29b0a, and no fix was found.","status":"still_failing","owner":"onnx","affected_releases":["1.4.0"],"first_fixed_release":null,"affected_runtimes":[],"first_fixed_runtime":null,"fix_commit":null,"stops_failing_commit":null,"introduced_commit":"470e29b0a1b9d99f260dc41c55afb462769a55ff","candidates":[],"introduced_candidates":[],"patch":null,"patch_base":null,"builds":3,"repro":"1fc7f5890ae3983a658a443c","model":"late.onnxtxt","action":"infer","expect":[],"history":"/stored-root/onnx","bad":"1.4.0","failure":{"outcome":"crash","stage":"infer","signal":"SIGSEGV","message":null,"stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}],"produced":null,"too_new":false,"executed":[],"answer":{},"log":"","seconds":0.0,"retracted":false},"signature":"SIGSEGV in infer","fixed_behaviour":null,"confirmed":false,"before_fix":null,"after_fix":null,"commits":{"ad1e061b82d2a5b9e2733842ddb79bae0b5e1d8f":{"id":"ad1e061b82d2a5b9e2733842ddb79bae0b5e1d8f","label":"ad1e061b8","subject":"Change 8 (#8)","date":"2023-11-14","url":null,"pull_request":8,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]},"470e29b0a1b9d99f260dc41c55afb462769a55ff":{"id":"470e29b0a1b9d99f260dc41c55afb462769a55ff","label":"470e29b0a","subject":"Break another model","date":"2023-11-14","url":null,"pull_request":null,"pull_request_url":null,"paths":["onnx/shape_inference/infer.cc"]}},"fix_diff":null,"patch_is_minimal":false,"releases":[{"label":"1.1.0","verdict":"skipped","outcome":"skipped","run":"93a72b845ca82d0cf55ee01f"},{"label":"1.2.0","verdict":"same","outcome":"crash","run":"d313e65fafd29aa2aba90b3d"},{"label":"1.3.0","verdict":"pass","outcome":"ok","run":"be18aaf0cea7b709141c9e45"},{"label":"1.4.0","verdict":"same","outcome":"crash","run":"9be8e814fa48b894ebde101a"}],"runtimes":[],"windows":[{"releases":["1.2.0"],"outcome":"crash","signature":"SIGSEGV in infer"},{"releases":["1.4.0"],"outcome":"crash","signature":"SIGSEGV in infer"}],"searched":[{"label":"ad1e061b8","verdict":"pass","outcome":"ok","run":"2ede55f14ecce4c1932019c8"},{"label":"470e29b0a","verdict":"same","outcome":"crash","run":"9b33184247498739c81cfad7"}],"scope":null,"flavour":null,"onnx_action":null,"proven_in_runtime":false,"triage":{"headline":"This is a bug in ONNX; first caught by: Strict inference, on onnx 1.4.0.","first_caught_by":"infer-strict","owner":"onnx","certain":true,"node":null,"reason":"It dies of SIGSEGV in onnx::infer at onnx/shape_inference/infer.cc:2.","because":"onnx 1.4.0 crashes with no runtime involved. A crash is always a bug, even on an invalid model.","layers":[{"name":"parse","title":"Parse","on":"onnx 1.4.0","outcome":"ok","reason":null,"message":null,"run":"a496474afd0d5ccc082235f9"},{"name":"check","title":"Checker","on":"onnx 1.4.0","outcome":"ok","reason":null,"message":null,"run":"a496474afd0d5ccc082235f9"},{"name":"check-full","title":"Full check","on":"onnx 1.4.0","outcome":"ok","reason":null,"message":null,"run":"a160473c9ab1b375ff11ff11"},{"name":"infer-strict","title":"Strict inference","on":"onnx 1.4.0","outcome":"crash","reason":"It dies of SIGSEGV in onnx::infer at onnx/shape_inference/infer.cc:2.","message":null,"run":"18d59b66f20b2ba65451a733"},{"name":"infer-data-prop","title":"Data propagation","on":"onnx 1.4.0","outcome":"crash","reason":"It dies of SIGSEGV in onnx::infer at onnx/shape_inference/infer.cc:2.","message":null,"run":"ce0b2c3e74f963e3bd68a7b0"},{"name":"ort-load","title":"ORT session","on":"ORT 1.20.1","outcome":"ok","reason":null,"message":null,"run":"3ee8a49659b7f2f367a6773b"},{"name":"ort-run","title":"ORT run","on":"ORT 1.20.1","outcome":"ok","reason":null,"message":null,"run":"b7f4c5a1b61c3420743a7edc"}],"reference":{"name":"reference","title":"Reference evaluator","on":"onnx 1.24.0","outcome":"not_applicable","reason":null,"message":null,"run":"77ef9e2cd9ea5fbfe815cb29"},"gaps":[],"notes":[],"repro":"1fc7f5890ae3983a658a443c","model":"late.onnxtxt"},"workarounds":[],"duplicate_of":null,"notes":["Main (760edb3da) neither passes nor has this failure, so a fix may be hidden: ok. If that is the right behaviour, name it with --good."],"command":"onnx-bisect find late.onnxtxt --action infer --skip 760edb3da4d4e8da6ae5fbf33034eec7974dee51 --repo /stored-root/onnx"}', 'A bug in ONNX: infer crashes (SIGSEGV) in ONNX 1.4.0; brought in by 470e29b0a, and no fix was found.', NULL, 0, NULL, '2026-12-26 21:27:17.701918+00', '2026-12-26 21:27:29.218646+00', '2026-12-26 21:27:30.330282+00');
INSERT INTO public.jobs VALUES (9, '763bfd4f424c7ac7850521b9', 'reduce', '25de65bfe52fe7aa67092750', '{"action":"infer","bad":"1.14.0","good":"1.14.1"}', 'request', 0, 'done', '{"releases":[{"label":"1.10.0","verdict":"pass","outcome":"ok","run":"1a62a5f0f1b49da155ad2e7d"},{"label":"1.10.1","verdict":"pass","outcome":"ok","run":"0b437797eca6b9ba6571e184"},{"label":"1.10.2","verdict":"pass","outcome":"ok","run":"d50baf525f0bdac6f3179411"},{"label":"1.11.0","verdict":"same","outcome":"crash","run":"5a6058ce9245bae7abaee35c"},{"label":"1.12.0","verdict":"pass","outcome":"ok","run":"885c3d08df02278b4c0ba7db"},{"label":"1.13.0","verdict":"pass","outcome":"ok","run":"fcfadd76cb27cf7fb776a7f7"},{"label":"1.13.1","verdict":"pass","outcome":"ok","run":"78ea7d26ef88562cd9abd1d5"},{"label":"1.14.0","verdict":"same","outcome":"crash","run":"f5b018ded55329af566ba5d4"},{"label":"1.14.1","verdict":"pass","outcome":"ok","run":"a1ae2468f7e867e3db86487c"},{"label":"1.15.0","verdict":"pass","outcome":"ok","run":"3dae019e054a7f295d47987c"},{"label":"1.16.0","verdict":"pass","outcome":"ok","run":"a81fcb1f865e3c04cfde1440"},{"label":"1.16.1","verdict":"pass","outcome":"ok","run":"71ba1e341c5aee691cc8b891"},{"label":"1.16.2","verdict":"pass","outcome":"ok","run":"e63fb6b9d1db4912bdf339f9"},{"label":"1.17.0","verdict":"pass","outcome":"ok","run":"b52009cb5908b0386802100a"},{"label":"1.18.0","verdict":"pass","outcome":"ok","run":"456d902a0ad72b99e11c331a"},{"label":"1.19.0","verdict":"pass","outcome":"ok","run":"138d03909f5636de935d15c5"},{"label":"1.19.1","verdict":"pass","outcome":"ok","run":"fd0aa74ee698bdfa9b654e1a"},{"label":"1.20.0","verdict":"pass","outcome":"ok","run":"b0b78b932aaf467789b62a73"},{"label":"1.20.1","verdict":"pass","outcome":"ok","run":"7febf0717f734deabbb98b13"},{"label":"1.21.0","verdict":"pass","outcome":"ok","run":"8c8c9b7db3c465deb9bfe69b"},{"label":"1.22.0","verdict":"pass","outcome":"ok","run":"0177a638d549b432ae97420e"},{"label":"1.23.0","verdict":"pass","outcome":"ok","run":"7e8735ff1d5ffe1f1843b1db"},{"label":"1.23.1","verdict":"pass","outcome":"ok","run":"a38e897dc074d2c10dd475d9"},{"label":"1.23.2","verdict":"pass","outcome":"ok","run":"696928ef4b6d9ae67147e179"},{"label":"1.24.0","verdict":"pass","outcome":"ok","run":"64d0b60a16f2a44f5909ccec"}]}', '{"reduced":"d90ff98f52e47267d4349358","nodes_before":3,"nodes_after":2,"bytes_before":214,"bytes_after":190,"expect":[],"valid":true,"anonymized":false,"text":"<\n   ir_version: 8,\n   opset_import: [\"\" : 15, \"demo\" : 1]\n>\ng (float[2,5] level, float ceiling) => (float[?,?] capped) {\n   capped = demo.Limit (level, \"\", ceiling)\n}\n<\n  domain: \"demo\",\n  opset_import: [\"\" : 15]\n>\nLimit (v, lo, hi) => (r)\n{\n   r = Clip (v, lo, hi)\n}\n","test":"import onnx\nfrom onnx import TensorProto\nfrom onnx import helper\n\n\ndef test_infer_limit() -> None:\n    model = helper.make_model(\n        helper.make_graph(\n            [\n                helper.make_node(\n                    ''Limit'',\n                    [''level'', '''', ''ceiling''],\n                    [''capped''],\n                    domain=''demo'',\n                ),\n            ],\n            ''g'',\n            [\n                helper.make_tensor_value_info(''level'', TensorProto.FLOAT, [2, 5]),\n                helper.make_tensor_value_info(''ceiling'', TensorProto.FLOAT, []),\n            ],\n            [helper.make_tensor_value_info(''capped'', TensorProto.FLOAT, [None, None])],\n        ),\n        ir_version=8,\n        opset_imports=[helper.make_opsetid('''', 15), helper.make_opsetid(''demo'', 1)],\n        functions=[\n            helper.make_function(\n                ''demo'',\n                ''Limit'',\n                [''v'', ''lo'', ''hi''],\n                [''r''],\n                [helper.make_node(''Clip'', [''v'', ''lo'', ''hi''], [''r''])],\n                [helper.make_opsetid('''', 15)],\n            ),\n        ],\n    )\n    onnx.shape_inference.infer_shapes(model)\n","trials":5,"notes":[],"headline":"Reduced from 3 to 2 nodes; infer still fails on 1.14.0.","repro":"25de65bfe52fe7aa67092750","model":"crashing.onnxtxt","action":"infer","bad":"1.14.0","good":"1.14.1","signature":"SIGSEGV in process < InferShapeForFunctionNode < InferShapeForFunctionNode","failure":{"outcome":"crash","stage":"infer","signal":"SIGSEGV","message":null,"stack":[{"function":"onnx::shape_inference::ShapeInferenceImplBase::process","file":null,"line":null},{"function":"onnx::shape_inference::InferShapeForFunctionNode","file":null,"line":null},{"function":"onnx::shape_inference::InferShapeForFunctionNode","file":null,"line":null},{"function":"onnx::shape_inference::ShapeInferenceImplBase::process","file":null,"line":null},{"function":"onnx::shape_inference::ShapeInferenceImplBase::process","file":null,"line":null},{"function":"onnx::shape_inference::InferShapesImpl","file":null,"line":null},{"function":"onnx::shape_inference::InferShapes","file":null,"line":null},{"function":"pybind11::cpp_function::initialize::{lambda}::_FUN","file":null,"line":null},{"function":"pybind11::cpp_function::dispatcher","file":null,"line":null}],"produced":null,"too_new":false,"executed":[],"answer":{},"log":"Segmentation fault\n","seconds":0.748,"retracted":false}}', 'Reduced from 3 to 2 nodes; infer still fails on 1.14.0.', NULL, 0, NULL, '2026-12-26 21:27:34.485528+00', '2026-12-26 21:27:34.512979+00', '2026-12-26 21:28:08.057648+00');
INSERT INTO public.jobs VALUES (10, '5e2dbd64ed5b193e6877e5c4', 'triage', '25de65bfe52fe7aa67092750', '{"at":"1.17.0","runtime":"1.20.1"}', 'request', 0, 'done', '{}', '{"headline":"Every layer accepts the model.","first_caught_by":null,"owner":null,"certain":true,"node":null,"reason":null,"because":null,"layers":[{"name":"parse","title":"Parse","on":"onnx 1.17.0","outcome":"ok","reason":null,"message":null,"run":"e08b14ca24d7c2917b566b72"},{"name":"check","title":"Checker","on":"onnx 1.17.0","outcome":"ok","reason":null,"message":null,"run":"e08b14ca24d7c2917b566b72"},{"name":"check-full","title":"Full check","on":"onnx 1.17.0","outcome":"ok","reason":null,"message":null,"run":"3f21ecfcb771e0d088bb3da1"},{"name":"infer-strict","title":"Strict inference","on":"onnx 1.17.0","outcome":"ok","reason":null,"message":null,"run":"f9c409e49ff280b0500a0bf8"},{"name":"infer-data-prop","title":"Data propagation","on":"onnx 1.17.0","outcome":"ok","reason":null,"message":null,"run":"99f23e67c28ffc30a0ed2d76"},{"name":"ort-load","title":"ORT session","on":"ORT 1.20.1","outcome":"ok","reason":null,"message":null,"run":"b44d46c48403ee7efa5ced18"},{"name":"ort-run","title":"ORT run","on":"ORT 1.20.1","outcome":"ok","reason":null,"message":null,"run":"d1a599d1c378d8223815fa9b"}],"reference":{"name":"reference","title":"Reference evaluator","on":"onnx 1.24.0","outcome":"ok","reason":null,"message":null,"run":"0326b4d4a1d39fe4d7cd4f7e"},"gaps":[],"notes":["Values were made up for ''ceiling'', ''level''. Give real ones with --inputs."],"repro":"25de65bfe52fe7aa67092750","model":"crashing.onnxtxt"}', 'Every layer accepts the model.', NULL, 0, NULL, '2026-12-26 21:28:08.263084+00', '2026-12-26 21:28:08.287527+00', '2026-12-26 21:28:13.448581+00');
INSERT INTO public.jobs VALUES (11, 'd6ad098bb562c6f74c8cda9d', 'bump', NULL, '{"from_ref":"1.16.1","to_ref":"1.17.0","runtime":"1.20.1","new_runtime":"1.21.0","operators":["RoiAlign"]}', 'request', 0, 'done', '{}', '{"headline":"3 node tests regressed; 1 operator without a kernel.","regressed":["test_roialign_aligned_false","test_roialign_aligned_true","test_roialign_mode_max"],"missing_kernels":["RoiAlign"],"from_ref":"1.16.1","to_ref":"1.17.0","runtime":"1.20.1","new_runtime":"1.21.0","counts":{"regressed":3,"new_failing":0,"fails_differently":0,"fixed":0,"failed_before":0,"too_new":0,"new_passing":0,"removed":0,"still_passing":0},"tests":[{"name":"test_roialign_aligned_false","group":"regressed","cause":"no_kernel","operators":["RoiAlign"],"message":"Could not find an implementation for RoiAlign(22) node with name ''''","changed":"test","test_change":"model","before":{"outcome":"pass","message":""},"after":{"outcome":"no_kernel","message":"Could not find an implementation for RoiAlign(22) node with name ''''"},"old_test_new_runtime":{"outcome":"pass","message":""},"new_test_old_runtime":{"outcome":"too_new","message":"Failed to load model with error: ONNX Runtime only *guarantees* support for models stamped with official released onnx opset versions. Opset 22 is under development and support for this is limited. The operator schemas and or other functionality may change before next ONNX release and in this case ONNX Runtime will not guarantee backward compatibility. Current official support for domain ai.onnx \u2026"},"unstable":false,"hidden_by":[]},{"name":"test_roialign_aligned_true","group":"regressed","cause":"no_kernel","operators":["RoiAlign"],"message":"Could not find an implementation for RoiAlign(22) node with name ''''","changed":"test","test_change":"model","before":{"outcome":"pass","message":""},"after":{"outcome":"no_kernel","message":"Could not find an implementation for RoiAlign(22) node with name ''''"},"old_test_new_runtime":{"outcome":"pass","message":""},"new_test_old_runtime":{"outcome":"too_new","message":"Failed to load model with error: ONNX Runtime only *guarantees* support for models stamped with official released onnx opset versions. Opset 22 is under development and support for this is limited. The operator schemas and or other functionality may change before next ONNX release and in this case ONNX Runtime will not guarantee backward compatibility. Current official support for domain ai.onnx \u2026"},"unstable":false,"hidden_by":[]},{"name":"test_roialign_mode_max","group":"regressed","cause":"no_kernel","operators":["RoiAlign"],"message":"Could not find an implementation for RoiAlign(22) node with name ''''","changed":"test","test_change":"model","before":{"outcome":"pass","message":""},"after":{"outcome":"no_kernel","message":"Could not find an implementation for RoiAlign(22) node with name ''''"},"old_test_new_runtime":{"outcome":"pass","message":""},"new_test_old_runtime":{"outcome":"too_new","message":"Failed to load model with error: ONNX Runtime only *guarantees* support for models stamped with official released onnx opset versions. Opset 22 is under development and support for this is limited. The operator schemas and or other functionality may change before next ONNX release and in this case ONNX Runtime will not guarantee backward compatibility. Current official support for domain ai.onnx \u2026"},"unstable":false,"hidden_by":[]}],"schemas":[{"operator":"RoiAlign","domain":"","version":22,"previous":16,"change":"new_version","fields":["types"],"types_added":["tensor(bfloat16)"],"types_removed":[],"kernel_before":true,"kernel_after":false,"kernel_types_lost":[],"kernel_types_lacking":[],"state":"missing","confirmed":true,"blocked_by":null,"message":"Could not find an implementation for RoiAlign(22) node with name ''''","tests":["test_roialign_aligned_false","test_roialign_aligned_true","test_roialign_mode_max"]}],"repros":[{"repro":"1fc7f5890ae3983a658a443c","name":"late.onnxtxt","action":"infer","before":"ok","after":"ok","message":"","change":"same","search":null,"command":null},{"repro":"947c06c58d36a7b4ab78c74f","name":"model.onnxtxt","action":"infer","before":"ok","after":"ok","message":"","change":"same","search":null,"command":null}],"builds":[],"entries":[],"filters_to_add":["\"^test_roialign_aligned_false_cpu$\", // no kernel","\"^test_roialign_aligned_true_cpu$\", // no kernel","\"^test_roialign_mode_max_cpu$\", // no kernel"],"tolerances_to_add":[],"gate":["3 node tests regressed"],"notes":["Only these operators were looked at: RoiAlign."],"command":"onnx-bisect bump --from 1.16.1 --to 1.17.0 --runtime 1.20.1 --new-runtime 1.21.0 --operator RoiAlign"}', '3 node tests regressed; 1 operator without a kernel.', NULL, 1, NULL, '2026-12-26 21:28:13.526419+00', '2026-12-26 21:28:13.538968+00', '2026-12-26 21:28:21.953341+00');
INSERT INTO public.jobs VALUES (12, '246166e3aa297526d8e7b51f', 'find', '34183f295791fb8f126edf8b', '{"action":"infer","flavour":"asan"}', 'request', 0, 'running', '{"step":"Trying main, 760edb3da"}', NULL, '', NULL, NULL, NULL, '2026-12-26 21:28:23.062065+00', '2026-12-26 21:28:23.074182+00', NULL);
INSERT INTO public.jobs VALUES (13, '7f0c3a31c309d0d2e50cbb9c', 'find', '5d4afcdd26b6751336d02211', '{"action":"infer"}', 'request', 0, 'queued', '{}', NULL, '', NULL, NULL, NULL, '2026-12-26 21:28:24.622795+00', '2026-12-26 21:28:24.643872+00', NULL);
INSERT INTO public.jobs VALUES (14, '2a926ad50610da63c3b3722b', 'find', 'f6fa1a094bf37f054686b5db', '{"action":"infer"}', 'request', 0, 'cancelled', '{}', NULL, '', 'Cancelled.', 3, NULL, '2026-12-26 21:28:25.042542+00', '2026-12-26 21:28:25.051007+00', '2026-12-26 21:28:25.090172+00');


--
-- Data for Name: notices; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.notices VALUES (2, 'f13a6c1ad225ead7abf6f124', 2, '{"text":"Solved: late.onnxtxt","blocks":[{"text":{"emoji":false,"text":"Solved: late.onnxtxt","type":"plain_text"},"type":"header"},{"text":{"text":"A bug in ONNX: infer crashes (SIGSEGV) in ONNX 1.4.0; fixed by 760edb3da.","type":"mrkdwn","verbatim":true},"type":"section"},{"text":{"text":"```SIGSEGV in infer\n  onnx::infer at onnx/shape_inference/infer.cc:2```","type":"mrkdwn","verbatim":true},"type":"section"},{"text":{"text":"*Fixed by* `760edb3da` Mend it (#9)","type":"mrkdwn","verbatim":true},"type":"section"},{"text":{"text":"*1.4*: needs the pick\n```git switch -c backport-1.4 8d6fcfc75a1073f9536df155db0a9159bb30b23f\ngit cherry-pick -x 760edb3da4d4e8da6ae5fbf33034eec7974dee51```","type":"mrkdwn","verbatim":true},"type":"section"},{"text":{"text":"*1.3*: not affected. The model passes, without the fix.","type":"mrkdwn","verbatim":true},"type":"section"},{"text":{"text":"*1.2*: needs the pick\n```git switch -c backport-1.2 1a1671664d503c5e629e4d9f8674e3cc976d20f1\ngit cherry-pick -x 9c2272dae4b8925b23e125f6c50f9f549f5674c6 5263127d88c48a767084da497ae6bec6607b99a6 9dabdbadb800337a38565dee7b896bee5398f7ea ad1e061b82d2a5b9e2733842ddb79bae0b5e1d8f 760edb3da4d4e8da6ae5fbf33034eec7974dee51```","type":"mrkdwn","verbatim":true},"type":"section"},{"text":{"text":"*To reproduce*\n```onnx-bisect find late.onnxtxt --action infer --repo /stored-root/onnx```","type":"mrkdwn","verbatim":true},"type":"section"},{"text":{"text":"<http://127.0.0.1:40995/repros/1fc7f5890ae3983a658a443c|Open it in the dashboard>","type":"mrkdwn","verbatim":true},"type":"section"}],"unfurl_links":false}', 'sent', 1, '2026-12-26 21:27:26.714906+00', NULL, '2026-12-26 21:27:26.71856+00', '2026-12-26 21:27:26.928567+00');
INSERT INTO public.notices VALUES (1, '671c40e2f9dac4a2b723ac90', 1, '{"text":"Solved: model.onnxtxt","blocks":[{"text":{"emoji":false,"text":"Solved: model.onnxtxt","type":"plain_text"},"type":"header"},{"text":{"text":"A bug in ONNX: infer crashes (SIGSEGV) in ONNX 1.2.0; fixed in ONNX 1.3.0 by ad1e061b8.","type":"mrkdwn","verbatim":true},"type":"section"},{"text":{"text":"```SIGSEGV in infer\n  onnx::infer at onnx/shape_inference/infer.cc:2```","type":"mrkdwn","verbatim":true},"type":"section"},{"text":{"text":"*Fixed by* `ad1e061b8` Change 8 (#8)","type":"mrkdwn","verbatim":true},"type":"section"},{"text":{"text":"*1.4*: already fixed. The model passes. ad1e061b8 brought the fix: the branch descends from it.","type":"mrkdwn","verbatim":true},"type":"section"},{"text":{"text":"*1.3*: already fixed. The model passes. ad1e061b8 brought the fix: the branch descends from it.","type":"mrkdwn","verbatim":true},"type":"section"},{"text":{"text":"*1.2*: needs the pick\n```git switch -c backport-1.2 1a1671664d503c5e629e4d9f8674e3cc976d20f1\ngit am 1.2.patch```","type":"mrkdwn","verbatim":true},"type":"section"},{"text":{"text":"*To reproduce*\n```onnx-bisect find model.onnxtxt --action infer --repo /stored-root/onnx --introduced```","type":"mrkdwn","verbatim":true},"type":"section"},{"text":{"text":"<http://127.0.0.1:40995/repros/947c06c58d36a7b4ab78c74f|Open it in the dashboard>","type":"mrkdwn","verbatim":true},"type":"section"}],"unfurl_links":false}', 'failed', 1, '2026-12-26 21:27:15.399869+00', 'Slack answered 410: channel_is_archived', '2026-12-26 21:27:15.411627+00', NULL);
INSERT INTO public.notices VALUES (3, '23ce336763b279f7ed17dbc6', 2, '{"text":"Withdrawn: late.onnxtxt","blocks":[{"text":{"emoji":false,"text":"Withdrawn: late.onnxtxt","type":"plain_text"},"type":"header"},{"text":{"text":"This was marked as wrong: A bug in ONNX: infer crashes (SIGSEGV) in ONNX 1.4.0; fixed by 760edb3da.","type":"mrkdwn","verbatim":true},"type":"section"},{"text":{"text":"Not this commit.","type":"mrkdwn","verbatim":true},"type":"section"},{"text":{"text":"<http://127.0.0.1:40995/repros/1fc7f5890ae3983a658a443c|Open it in the dashboard>","type":"mrkdwn","verbatim":true},"type":"section"}],"unfurl_links":false}', 'sent', 1, '2026-12-26 21:27:27.096836+00', NULL, '2026-12-26 21:27:27.102786+00', '2026-12-26 21:27:28.139673+00');


--
-- Data for Name: observations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.observations VALUES ('f2f352c949deaeb154488b63', '947c06c58d36a7b4ab78c74f', 'check', 'onnx-1.4.0', '1.4.0', 'ok', '{"repro":"947c06c58d36a7b4ab78c74f","action":"check","target":{"kind":"wheel","identity":"onnx-1.4.0","ref":"1.4.0","label":"1.4.0"}}', '{"outcome":"ok"}', false, 'host-22304-90ff', '2026-12-26 21:27:08.497106+00');
INSERT INTO public.observations VALUES ('e61c2eea00ef375454a2c2bc', '947c06c58d36a7b4ab78c74f', 'ort-load', 'onnxruntime-1.20.1', 'ORT 1.20.1', 'ok', '{"repro":"947c06c58d36a7b4ab78c74f","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.20.1","ref":"1.20.1","label":"ORT 1.20.1"}}', '{"outcome":"ok"}', false, 'host-22304-90ff', '2026-12-26 21:27:08.486344+00');
INSERT INTO public.observations VALUES ('fcc300d8b7cfa6a2021c2418', '947c06c58d36a7b4ab78c74f', 'check-full', 'onnx-1.4.0', '1.4.0', 'ok', '{"repro":"947c06c58d36a7b4ab78c74f","action":"check-full","target":{"kind":"wheel","identity":"onnx-1.4.0","ref":"1.4.0","label":"1.4.0"}}', '{"outcome":"ok"}', false, 'host-22304-90ff', '2026-12-26 21:27:08.513267+00');
INSERT INTO public.observations VALUES ('a884747656fa486f53c14b3b', '947c06c58d36a7b4ab78c74f', 'ort-run', 'onnxruntime-1.20.1', 'ORT 1.20.1', 'ok', '{"repro":"947c06c58d36a7b4ab78c74f","action":"ort-run","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.20.1","ref":"1.20.1","label":"ORT 1.20.1"}}', '{"outcome":"ok"}', false, 'host-22304-90ff', '2026-12-26 21:27:08.514484+00');
INSERT INTO public.observations VALUES ('dd287cfb580e163b28fa7a59', '947c06c58d36a7b4ab78c74f', 'infer-strict', 'onnx-1.4.0', '1.4.0', 'ok', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer-strict","target":{"kind":"wheel","identity":"onnx-1.4.0","ref":"1.4.0","label":"1.4.0"}}', '{"outcome":"ok","produced":{"types":{"y":"float[2]"}}}', false, 'host-22304-90ff', '2026-12-26 21:27:08.581458+00');
INSERT INTO public.observations VALUES ('00a87b2d47a292a6ee0d452c', '947c06c58d36a7b4ab78c74f', 'infer-data-prop', 'onnx-1.4.0', '1.4.0', 'ok', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer-data-prop","target":{"kind":"wheel","identity":"onnx-1.4.0","ref":"1.4.0","label":"1.4.0"}}', '{"outcome":"ok","produced":{"types":{"y":"float[2]"}}}', false, 'host-22304-90ff', '2026-12-26 21:27:08.601708+00');
INSERT INTO public.observations VALUES ('5a359e3b342beec29859a608', '947c06c58d36a7b4ab78c74f', 'examine', 'examiner-1-onnx-1.24.0', 'onnx 1.24.0', 'ok', '{"repro":"947c06c58d36a7b4ab78c74f","action":"examine","target":{"kind":"helper","identity":"examiner-1-onnx-1.24.0","ref":"1.24.0","label":"onnx 1.24.0"}}', '{"outcome":"ok"}', false, 'host-22304-90ff', '2026-12-26 21:27:08.68643+00');
INSERT INTO public.observations VALUES ('a50f5d4ffaab9743cd5e7197', '947c06c58d36a7b4ab78c74f', 'infer', 'onnx-1.2.0', '1.2.0', 'crash', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"wheel","identity":"onnx-1.2.0","ref":"1.2.0","label":"1.2.0"}}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-22304-90ff', '2026-12-26 21:27:08.881298+00');
INSERT INTO public.observations VALUES ('6e5377ce2daac8e355fb19e2', '947c06c58d36a7b4ab78c74f', 'infer', 'onnx-1.1.0', '1.1.0', 'ok', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"wheel","identity":"onnx-1.1.0","ref":"1.1.0","label":"1.1.0"}}', '{"outcome":"ok","produced":{"types":{"y":"float[2]"}}}', false, 'host-22304-90ff', '2026-12-26 21:27:08.922767+00');
INSERT INTO public.observations VALUES ('68c203a979b4b7c9705da5c6', '947c06c58d36a7b4ab78c74f', 'infer', 'onnx-1.3.0', '1.3.0', 'ok', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"wheel","identity":"onnx-1.3.0","ref":"1.3.0","label":"1.3.0"}}', '{"outcome":"ok","produced":{"types":{"y":"float[2]"}}}', false, 'host-22304-90ff', '2026-12-26 21:27:08.952952+00');
INSERT INTO public.observations VALUES ('1862bd5e6b248ef253df22a3', '947c06c58d36a7b4ab78c74f', 'infer', 'onnx-1.4.0', '1.4.0', 'ok', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"wheel","identity":"onnx-1.4.0","ref":"1.4.0","label":"1.4.0"}}', '{"outcome":"ok","produced":{"types":{"y":"float[2]"}}}', false, 'host-22304-90ff', '2026-12-26 21:27:08.998584+00');
INSERT INTO public.observations VALUES ('2d5d0d7b78a56f713596a31e', '947c06c58d36a7b4ab78c74f', 'infer', 'e0abd9905c9795ddefabe225', '760edb3da', 'ok', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"e0abd9905c9795ddefabe225","ref":"760edb3da4d4e8da6ae5fbf33034eec7974dee51","label":"760edb3da","scope":{"family":"infer","operators":["Relu"]}}}', '{"outcome":"ok","produced":{"types":{"y":"float[2]"}}}', false, 'host-22304-90ff', '2026-12-26 21:27:09.173103+00');
INSERT INTO public.observations VALUES ('ea01ce7f2d042711ff153db6', '947c06c58d36a7b4ab78c74f', 'infer', 'onnx-1.2.0', '1.2.0', 'crash', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"wheel","identity":"onnx-1.2.0","ref":"1.2.0","label":"1.2.0"},"attempt":1}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-22304-90ff', '2026-12-26 21:27:09.340315+00');
INSERT INTO public.observations VALUES ('915142e1456fc290584bd70f', '947c06c58d36a7b4ab78c74f', 'infer', 'onnx-1.2.0', '1.2.0', 'crash', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"wheel","identity":"onnx-1.2.0","ref":"1.2.0","label":"1.2.0"},"attempt":2}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-22304-90ff', '2026-12-26 21:27:09.374255+00');
INSERT INTO public.observations VALUES ('6e2327d5c33d4510e5af52fd', '947c06c58d36a7b4ab78c74f', 'infer', 'onnx-1.2.0', '1.2.0', 'crash', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"wheel","identity":"onnx-1.2.0","ref":"1.2.0","label":"1.2.0"},"attempt":3}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-22304-90ff', '2026-12-26 21:27:09.40015+00');
INSERT INTO public.observations VALUES ('d193ef822b4858aa7380fa8b', '947c06c58d36a7b4ab78c74f', 'infer', 'ad9c405afccfffe669334bf2', 'b82370a16', 'crash', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"ad9c405afccfffe669334bf2","ref":"b82370a165347ae8d0d7b8bfccd4d9a39a5bc8a5","label":"b82370a16","scope":{"family":"infer","operators":["Relu"]}}}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-22304-90ff', '2026-12-26 21:27:09.754343+00');
INSERT INTO public.observations VALUES ('f56833698f6a9c23e3f400f8', '947c06c58d36a7b4ab78c74f', 'infer', 'ad9c405afccfffe669334bf2', 'b82370a16', 'crash', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"ad9c405afccfffe669334bf2","ref":"b82370a165347ae8d0d7b8bfccd4d9a39a5bc8a5","label":"b82370a16","scope":{"family":"infer","operators":["Relu"]}},"attempt":1}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-22304-90ff', '2026-12-26 21:27:10.02288+00');
INSERT INTO public.observations VALUES ('90ab0d70589066a23c08467d', '947c06c58d36a7b4ab78c74f', 'infer', 'ad9c405afccfffe669334bf2', 'b82370a16', 'crash', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"ad9c405afccfffe669334bf2","ref":"b82370a165347ae8d0d7b8bfccd4d9a39a5bc8a5","label":"b82370a16","scope":{"family":"infer","operators":["Relu"]}},"attempt":2}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-22304-90ff', '2026-12-26 21:27:10.028408+00');
INSERT INTO public.observations VALUES ('863711228a071f292c3c9da9', '947c06c58d36a7b4ab78c74f', 'infer', 'ad9c405afccfffe669334bf2', 'b82370a16', 'crash', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"ad9c405afccfffe669334bf2","ref":"b82370a165347ae8d0d7b8bfccd4d9a39a5bc8a5","label":"b82370a16","scope":{"family":"infer","operators":["Relu"]}},"attempt":3}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-22304-90ff', '2026-12-26 21:27:10.037531+00');
INSERT INTO public.observations VALUES ('0951c2a2d1ca92f2234622f8', '947c06c58d36a7b4ab78c74f', 'infer', 'ad9c405afccfffe669334bf2', 'b82370a16', 'crash', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"ad9c405afccfffe669334bf2","ref":"b82370a165347ae8d0d7b8bfccd4d9a39a5bc8a5","label":"b82370a16","scope":{"family":"infer","operators":["Relu"]}},"options":{"trace":"1"}}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-22304-90ff', '2026-12-26 21:27:10.319234+00');
INSERT INTO public.observations VALUES ('39c432e538611515c721c7ec', '947c06c58d36a7b4ab78c74f', 'infer', '999e68b67b86d6b844176534', '5263127d8', 'unbuildable', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"999e68b67b86d6b844176534","ref":"5263127d88c48a767084da497ae6bec6607b99a6","label":"5263127d8","scope":{"family":"infer","operators":["Relu"]}}}', '{"outcome":"unbuildable","stage":"build","message":"onnx/shape_inference/infer.cc:2:3: error: planted","log":"onnx/shape_inference/infer.cc:2:3: error: planted"}', false, 'host-22304-90ff', '2026-12-26 21:27:10.766516+00');
INSERT INTO public.observations VALUES ('b1a57f344c22aa471303df08', '947c06c58d36a7b4ab78c74f', 'infer', 'e88284af7bd78d2151a94117', '9c2272dae', 'crash', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"e88284af7bd78d2151a94117","ref":"9c2272dae4b8925b23e125f6c50f9f549f5674c6","label":"9c2272dae","scope":{"family":"infer","operators":["Relu"]}}}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-22304-90ff', '2026-12-26 21:27:11.053444+00');
INSERT INTO public.observations VALUES ('e11dcc17d39e14e6fa8f604e', '947c06c58d36a7b4ab78c74f', 'infer', 'cb5ac35400dc19c40aa1b03d', '9dabdbadb', 'crash', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"cb5ac35400dc19c40aa1b03d","ref":"9dabdbadb800337a38565dee7b896bee5398f7ea","label":"9dabdbadb","scope":{"family":"infer","operators":["Relu"]}}}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-22304-90ff', '2026-12-26 21:27:11.280077+00');
INSERT INTO public.observations VALUES ('5f404c42d39da2a842ef6203', '947c06c58d36a7b4ab78c74f', 'infer', '67f6ea6439b6b8a5971aa778', 'ad1e061b8', 'ok', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"67f6ea6439b6b8a5971aa778","ref":"ad1e061b82d2a5b9e2733842ddb79bae0b5e1d8f","label":"ad1e061b8","scope":{"family":"infer","operators":["Relu"]}}}', '{"outcome":"ok","produced":{"types":{"y":"float[2]"}}}', false, 'host-22304-90ff', '2026-12-26 21:27:11.515719+00');
INSERT INTO public.observations VALUES ('fffa1fb9a6907849f941509c', '947c06c58d36a7b4ab78c74f', 'infer', 'cb5ac35400dc19c40aa1b03d', '9dabdbadb', 'crash', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"cb5ac35400dc19c40aa1b03d","ref":"9dabdbadb800337a38565dee7b896bee5398f7ea","label":"9dabdbadb","scope":{"family":"infer","operators":["Relu"]}},"options":{"again":"9dabdbadb800337a38565dee7b896bee5398f7ea"}}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-22304-90ff', '2026-12-26 21:27:11.775668+00');
INSERT INTO public.observations VALUES ('9cf991bff0df5a2a991b0b58', '947c06c58d36a7b4ab78c74f', 'infer', '67f6ea6439b6b8a5971aa778', 'ad1e061b8', 'ok', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"67f6ea6439b6b8a5971aa778","ref":"ad1e061b82d2a5b9e2733842ddb79bae0b5e1d8f","label":"ad1e061b8","scope":{"family":"infer","operators":["Relu"]}},"options":{"again":"ad1e061b82d2a5b9e2733842ddb79bae0b5e1d8f"}}', '{"outcome":"ok","produced":{"types":{"y":"float[2]"}}}', false, 'host-22304-90ff', '2026-12-26 21:27:11.796454+00');
INSERT INTO public.observations VALUES ('31d33821a98c560d0539a950', '947c06c58d36a7b4ab78c74f', 'infer', 'cb5ac35400dc19c40aa1b03d', '9dabdbadb', 'crash', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"cb5ac35400dc19c40aa1b03d","ref":"9dabdbadb800337a38565dee7b896bee5398f7ea","label":"9dabdbadb","scope":{"family":"infer","operators":["Relu"]}},"options":{"trace":"1"}}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-22304-90ff', '2026-12-26 21:27:11.999499+00');
INSERT INTO public.observations VALUES ('879555a21a3f95733bbffa08', '947c06c58d36a7b4ab78c74f', 'infer', '697c3ac2999fb38f92949d48', '9dabdbadb with a patch', 'crash', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"697c3ac2999fb38f92949d48","ref":"9dabdbadb800337a38565dee7b896bee5398f7ea","label":"9dabdbadb with a patch","patch":"diff --git a/onnx/misc.cc b/onnx/misc.cc\nindex 04997c6..3df21c9 100644\n--- a/onnx/misc.cc\n+++ b/onnx/misc.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  step(7);\n+  step(8);\n }\n","scope":{"family":"infer","operators":["Relu"]}}}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-22304-90ff', '2026-12-26 21:27:12.521914+00');
INSERT INTO public.observations VALUES ('7460a4a4015b14144adc938a', '947c06c58d36a7b4ab78c74f', 'infer', 'cfad42029eed5d22cad33889', '9dabdbadb with a patch', 'ok', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"cfad42029eed5d22cad33889","ref":"9dabdbadb800337a38565dee7b896bee5398f7ea","label":"9dabdbadb with a patch","patch":"diff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 77623c6..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(all);\n }\n","scope":{"family":"infer","operators":["Relu"]}}}', '{"outcome":"ok","produced":{"types":{"y":"float[2]"}}}', false, 'host-22304-90ff', '2026-12-26 21:27:13.037054+00');
INSERT INTO public.observations VALUES ('7f6cfae7ee9ddc638178049d', '947c06c58d36a7b4ab78c74f', 'infer', '991076dde87ecb58b796d1e5', '6179ed8ef', 'ok', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"991076dde87ecb58b796d1e5","ref":"6179ed8efd0a6a7433bee24bc3e932b5ac437ca3","label":"6179ed8ef","scope":{"family":"infer","operators":["Relu"]}}}', '{"outcome":"ok","produced":{"types":{"y":"float[2]"}}}', false, 'host-22304-90ff', '2026-12-26 21:27:13.492817+00');
INSERT INTO public.observations VALUES ('2324b1d6a1471bb11c8b4343', '947c06c58d36a7b4ab78c74f', 'infer', 'ad9c405afccfffe669334bf2', 'b82370a16', 'crash', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"ad9c405afccfffe669334bf2","ref":"b82370a165347ae8d0d7b8bfccd4d9a39a5bc8a5","label":"b82370a16","scope":{"family":"infer","operators":["Relu"]}},"options":{"again":"b82370a165347ae8d0d7b8bfccd4d9a39a5bc8a5"}}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-22304-90ff', '2026-12-26 21:27:13.718511+00');
INSERT INTO public.observations VALUES ('3bf74c3f8432ad8344d9c5eb', '947c06c58d36a7b4ab78c74f', 'infer', '991076dde87ecb58b796d1e5', '6179ed8ef', 'ok', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"991076dde87ecb58b796d1e5","ref":"6179ed8efd0a6a7433bee24bc3e932b5ac437ca3","label":"6179ed8ef","scope":{"family":"infer","operators":["Relu"]}},"options":{"again":"6179ed8efd0a6a7433bee24bc3e932b5ac437ca3"}}', '{"outcome":"ok","produced":{"types":{"y":"float[2]"}}}', false, 'host-22304-90ff', '2026-12-26 21:27:13.755273+00');
INSERT INTO public.observations VALUES ('cdeee5c0dcc7597b0418aec7', '947c06c58d36a7b4ab78c74f', 'infer', 'cb5ac35400dc19c40aa1b03d', '9dabdbadb', 'crash', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"cb5ac35400dc19c40aa1b03d","ref":"9dabdbadb800337a38565dee7b896bee5398f7ea","label":"9dabdbadb","scope":{"family":"infer","operators":["Relu"]}},"attempt":1}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-22304-90ff', '2026-12-26 21:27:14.266151+00');
INSERT INTO public.observations VALUES ('30e3c923688f106a2b16a3d9', '947c06c58d36a7b4ab78c74f', 'infer', 'cb5ac35400dc19c40aa1b03d', '9dabdbadb', 'crash', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"cb5ac35400dc19c40aa1b03d","ref":"9dabdbadb800337a38565dee7b896bee5398f7ea","label":"9dabdbadb","scope":{"family":"infer","operators":["Relu"]}},"attempt":2}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-22304-90ff', '2026-12-26 21:27:14.291152+00');
INSERT INTO public.observations VALUES ('ee262093288d5c3af801e394', '947c06c58d36a7b4ab78c74f', 'infer', 'cb5ac35400dc19c40aa1b03d', '9dabdbadb', 'crash', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"cb5ac35400dc19c40aa1b03d","ref":"9dabdbadb800337a38565dee7b896bee5398f7ea","label":"9dabdbadb","scope":{"family":"infer","operators":["Relu"]}},"attempt":3}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-22304-90ff', '2026-12-26 21:27:14.305608+00');
INSERT INTO public.observations VALUES ('a41b0145604548eb710cf6ea', '947c06c58d36a7b4ab78c74f', 'infer', 'd084df8f9496521792eed8ac', '8d6fcfc75', 'ok', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"d084df8f9496521792eed8ac","ref":"8d6fcfc75a1073f9536df155db0a9159bb30b23f","label":"8d6fcfc75","scope":{"family":"infer","operators":["Relu"]}}}', '{"outcome":"ok","produced":{"types":{"y":"float[2]"}}}', false, 'host-22304-90ff', '2026-12-26 21:27:14.826086+00');
INSERT INTO public.observations VALUES ('301992f5f8f12c946e9855bc', '947c06c58d36a7b4ab78c74f', 'infer', 'c4f7c8d86afd6cda8f02e0b8', '1a1671664 with a patch', 'ok', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"c4f7c8d86afd6cda8f02e0b8","ref":"1a1671664d503c5e629e4d9f8674e3cc976d20f1","label":"1a1671664 with a patch","patch":"diff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 77623c6..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(all);\n }\n","scope":{"family":"infer","operators":["Relu"],"changed":["onnx/shape_inference/infer.cc"]}}}', '{"outcome":"ok","produced":{"types":{"y":"float[2]"}}}', false, 'host-22304-90ff', '2026-12-26 21:27:14.982747+00');
INSERT INTO public.observations VALUES ('a496474afd0d5ccc082235f9', '1fc7f5890ae3983a658a443c', 'check', 'onnx-1.4.0', '1.4.0', 'ok', '{"repro":"1fc7f5890ae3983a658a443c","action":"check","target":{"kind":"wheel","identity":"onnx-1.4.0","ref":"1.4.0","label":"1.4.0"}}', '{"outcome":"ok"}', false, 'host-22304-90ff', '2026-12-26 21:27:18.063379+00');
INSERT INTO public.observations VALUES ('a160473c9ab1b375ff11ff11', '1fc7f5890ae3983a658a443c', 'check-full', 'onnx-1.4.0', '1.4.0', 'ok', '{"repro":"1fc7f5890ae3983a658a443c","action":"check-full","target":{"kind":"wheel","identity":"onnx-1.4.0","ref":"1.4.0","label":"1.4.0"}}', '{"outcome":"ok"}', false, 'host-22304-90ff', '2026-12-26 21:27:18.075294+00');
INSERT INTO public.observations VALUES ('18d59b66f20b2ba65451a733', '1fc7f5890ae3983a658a443c', 'infer-strict', 'onnx-1.4.0', '1.4.0', 'crash', '{"repro":"1fc7f5890ae3983a658a443c","action":"infer-strict","target":{"kind":"wheel","identity":"onnx-1.4.0","ref":"1.4.0","label":"1.4.0"}}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-22304-90ff', '2026-12-26 21:27:18.097468+00');
INSERT INTO public.observations VALUES ('ce0b2c3e74f963e3bd68a7b0', '1fc7f5890ae3983a658a443c', 'infer-data-prop', 'onnx-1.4.0', '1.4.0', 'crash', '{"repro":"1fc7f5890ae3983a658a443c","action":"infer-data-prop","target":{"kind":"wheel","identity":"onnx-1.4.0","ref":"1.4.0","label":"1.4.0"}}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-22304-90ff', '2026-12-26 21:27:18.124591+00');
INSERT INTO public.observations VALUES ('3ee8a49659b7f2f367a6773b', '1fc7f5890ae3983a658a443c', 'ort-load', 'onnxruntime-1.20.1', 'ORT 1.20.1', 'ok', '{"repro":"1fc7f5890ae3983a658a443c","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.20.1","ref":"1.20.1","label":"ORT 1.20.1"}}', '{"outcome":"ok"}', false, 'host-22304-90ff', '2026-12-26 21:27:18.13434+00');
INSERT INTO public.observations VALUES ('b7f4c5a1b61c3420743a7edc', '1fc7f5890ae3983a658a443c', 'ort-run', 'onnxruntime-1.20.1', 'ORT 1.20.1', 'ok', '{"repro":"1fc7f5890ae3983a658a443c","action":"ort-run","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.20.1","ref":"1.20.1","label":"ORT 1.20.1"}}', '{"outcome":"ok"}', false, 'host-22304-90ff', '2026-12-26 21:27:18.153658+00');
INSERT INTO public.observations VALUES ('77ef9e2cd9ea5fbfe815cb29', '1fc7f5890ae3983a658a443c', 'examine', 'examiner-1-onnx-1.24.0', 'onnx 1.24.0', 'ok', '{"repro":"1fc7f5890ae3983a658a443c","action":"examine","target":{"kind":"helper","identity":"examiner-1-onnx-1.24.0","ref":"1.24.0","label":"onnx 1.24.0"}}', '{"outcome":"ok"}', false, 'host-22304-90ff', '2026-12-26 21:27:18.221804+00');
INSERT INTO public.observations VALUES ('93a72b845ca82d0cf55ee01f', '1fc7f5890ae3983a658a443c', 'infer', 'onnx-1.1.0', '1.1.0', 'ok', '{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"wheel","identity":"onnx-1.1.0","ref":"1.1.0","label":"1.1.0"}}', '{"outcome":"ok","produced":{"types":{"y":"float[2]"}}}', false, 'host-22304-90ff', '2026-12-26 21:27:18.68734+00');
INSERT INTO public.observations VALUES ('d313e65fafd29aa2aba90b3d', '1fc7f5890ae3983a658a443c', 'infer', 'onnx-1.2.0', '1.2.0', 'crash', '{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"wheel","identity":"onnx-1.2.0","ref":"1.2.0","label":"1.2.0"}}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-22304-90ff', '2026-12-26 21:27:18.729528+00');
INSERT INTO public.observations VALUES ('be18aaf0cea7b709141c9e45', '1fc7f5890ae3983a658a443c', 'infer', 'onnx-1.3.0', '1.3.0', 'ok', '{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"wheel","identity":"onnx-1.3.0","ref":"1.3.0","label":"1.3.0"}}', '{"outcome":"ok","produced":{"types":{"y":"float[2]"}}}', false, 'host-22304-90ff', '2026-12-26 21:27:18.833709+00');
INSERT INTO public.observations VALUES ('9be8e814fa48b894ebde101a', '1fc7f5890ae3983a658a443c', 'infer', 'onnx-1.4.0', '1.4.0', 'crash', '{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"wheel","identity":"onnx-1.4.0","ref":"1.4.0","label":"1.4.0"}}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-22304-90ff', '2026-12-26 21:27:18.910708+00');
INSERT INTO public.observations VALUES ('4f49d6b686ba054c292d3dee', '1fc7f5890ae3983a658a443c', 'infer', 'e0abd9905c9795ddefabe225', '760edb3da', 'ok', '{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"build","identity":"e0abd9905c9795ddefabe225","ref":"760edb3da4d4e8da6ae5fbf33034eec7974dee51","label":"760edb3da","scope":{"family":"infer","operators":["Relu"]}}}', '{"outcome":"ok","produced":{"types":{"y":"float[2]"}}}', false, 'host-22304-90ff', '2026-12-26 21:27:19.397735+00');
INSERT INTO public.observations VALUES ('ff2369d13a89674e8d8b0473', '1fc7f5890ae3983a658a443c', 'infer', 'onnx-1.4.0', '1.4.0', 'crash', '{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"wheel","identity":"onnx-1.4.0","ref":"1.4.0","label":"1.4.0"},"attempt":1}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-22304-90ff', '2026-12-26 21:27:19.583427+00');
INSERT INTO public.observations VALUES ('740e7dd0a260a01860424087', '1fc7f5890ae3983a658a443c', 'infer', 'onnx-1.4.0', '1.4.0', 'crash', '{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"wheel","identity":"onnx-1.4.0","ref":"1.4.0","label":"1.4.0"},"attempt":2}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-22304-90ff', '2026-12-26 21:27:19.606222+00');
INSERT INTO public.observations VALUES ('195b07c62fa6fa90564f772f', '1fc7f5890ae3983a658a443c', 'infer', 'onnx-1.4.0', '1.4.0', 'crash', '{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"wheel","identity":"onnx-1.4.0","ref":"1.4.0","label":"1.4.0"},"attempt":3}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-22304-90ff', '2026-12-26 21:27:19.617752+00');
INSERT INTO public.observations VALUES ('9b33184247498739c81cfad7', '1fc7f5890ae3983a658a443c', 'infer', 'd084df8f9496521792eed8ac', '470e29b0a', 'crash', '{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"build","identity":"d084df8f9496521792eed8ac","ref":"470e29b0a1b9d99f260dc41c55afb462769a55ff","label":"470e29b0a","scope":{"family":"infer","operators":["Relu"]}}}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-22304-90ff', '2026-12-26 21:27:19.905319+00');
INSERT INTO public.observations VALUES ('15f4cc64ca8dc8600b13919f', '1fc7f5890ae3983a658a443c', 'infer', 'd084df8f9496521792eed8ac', '470e29b0a', 'crash', '{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"build","identity":"d084df8f9496521792eed8ac","ref":"470e29b0a1b9d99f260dc41c55afb462769a55ff","label":"470e29b0a","scope":{"family":"infer","operators":["Relu"]}},"attempt":1}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-22304-90ff', '2026-12-26 21:27:20.221691+00');
INSERT INTO public.observations VALUES ('955754e7b0276ef8d04fa2bd', '1fc7f5890ae3983a658a443c', 'infer', 'd084df8f9496521792eed8ac', '470e29b0a', 'crash', '{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"build","identity":"d084df8f9496521792eed8ac","ref":"470e29b0a1b9d99f260dc41c55afb462769a55ff","label":"470e29b0a","scope":{"family":"infer","operators":["Relu"]}},"attempt":2}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-22304-90ff', '2026-12-26 21:27:20.229702+00');
INSERT INTO public.observations VALUES ('7b68768e957b75a8eb80eeae', '1fc7f5890ae3983a658a443c', 'infer', 'd084df8f9496521792eed8ac', '470e29b0a', 'crash', '{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"build","identity":"d084df8f9496521792eed8ac","ref":"470e29b0a1b9d99f260dc41c55afb462769a55ff","label":"470e29b0a","scope":{"family":"infer","operators":["Relu"]}},"attempt":3}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-22304-90ff', '2026-12-26 21:27:20.249732+00');
INSERT INTO public.observations VALUES ('fd31d42b260d54fa4dfc017c', '1fc7f5890ae3983a658a443c', 'infer', 'd084df8f9496521792eed8ac', '470e29b0a', 'crash', '{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"build","identity":"d084df8f9496521792eed8ac","ref":"470e29b0a1b9d99f260dc41c55afb462769a55ff","label":"470e29b0a","scope":{"family":"infer","operators":["Relu"]}},"options":{"trace":"1"}}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-22304-90ff', '2026-12-26 21:27:20.420337+00');
INSERT INTO public.observations VALUES ('ce0275e91c3afb7dd7ce2e7a', '1fc7f5890ae3983a658a443c', 'infer', 'd084df8f9496521792eed8ac', '470e29b0a', 'crash', '{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"build","identity":"d084df8f9496521792eed8ac","ref":"470e29b0a1b9d99f260dc41c55afb462769a55ff","label":"470e29b0a","scope":{"family":"infer","operators":["Relu"]}},"options":{"again":"470e29b0a1b9d99f260dc41c55afb462769a55ff"}}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-22304-90ff', '2026-12-26 21:27:20.601705+00');
INSERT INTO public.observations VALUES ('eb038106af719028742dba7d', '1fc7f5890ae3983a658a443c', 'infer', 'e0abd9905c9795ddefabe225', '760edb3da', 'ok', '{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"build","identity":"e0abd9905c9795ddefabe225","ref":"760edb3da4d4e8da6ae5fbf33034eec7974dee51","label":"760edb3da","scope":{"family":"infer","operators":["Relu"]}},"options":{"again":"760edb3da4d4e8da6ae5fbf33034eec7974dee51"}}', '{"outcome":"ok","produced":{"types":{"y":"float[2]"}}}', false, 'host-22304-90ff', '2026-12-26 21:27:20.745757+00');
INSERT INTO public.observations VALUES ('cdd21e4d8dfb044963e2d1fb', '1fc7f5890ae3983a658a443c', 'infer', '648d75d503bf2f72b81a30fa', '470e29b0a with a patch', 'crash', '{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"build","identity":"648d75d503bf2f72b81a30fa","ref":"470e29b0a1b9d99f260dc41c55afb462769a55ff","label":"470e29b0a with a patch","patch":"diff --git a/onnx/misc.cc b/onnx/misc.cc\nindex 3df21c9..d96ad38 100644\n--- a/onnx/misc.cc\n+++ b/onnx/misc.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  step(8);\n+  tidy();\n }\n","scope":{"family":"infer","operators":["Relu"]}}}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-22304-90ff', '2026-12-26 21:27:21.453521+00');
INSERT INTO public.observations VALUES ('2ede55f14ecce4c1932019c8', '1fc7f5890ae3983a658a443c', 'infer', '67f6ea6439b6b8a5971aa778', '470e29b0a with a patch', 'ok', '{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"build","identity":"67f6ea6439b6b8a5971aa778","ref":"470e29b0a1b9d99f260dc41c55afb462769a55ff","label":"470e29b0a with a patch","patch":"diff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 37d0bd8..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(late);\n }\n","scope":{"family":"infer","operators":["Relu"]}}}', '{"outcome":"ok","produced":{"types":{"y":"float[2]"}}}', false, 'host-22304-90ff', '2026-12-26 21:27:22.005493+00');
INSERT INTO public.observations VALUES ('878c4114a9a3fbe5f654a728', '1fc7f5890ae3983a658a443c', 'infer', 'ad9c405afccfffe669334bf2', '1a1671664', 'crash', '{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"build","identity":"ad9c405afccfffe669334bf2","ref":"1a1671664d503c5e629e4d9f8674e3cc976d20f1","label":"1a1671664","scope":{"family":"infer","operators":["Relu"]}}}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-22304-90ff', '2026-12-26 21:27:23.821527+00');
INSERT INTO public.observations VALUES ('ad6e1912e6b7fe1ed0338e4e', '1fc7f5890ae3983a658a443c', 'infer', '67f6ea6439b6b8a5971aa778', 'ad1e061b8', 'ok', '{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"build","identity":"67f6ea6439b6b8a5971aa778","ref":"ad1e061b82d2a5b9e2733842ddb79bae0b5e1d8f","label":"ad1e061b8","scope":{"family":"infer","operators":["Relu"]}},"options":{"again":"ad1e061b82d2a5b9e2733842ddb79bae0b5e1d8f"}}', '{"outcome":"ok","produced":{"types":{"y":"float[2]"}}}', false, 'host-22304-90ff', '2026-12-26 21:27:27.997437+00');
INSERT INTO public.observations VALUES ('f5b018ded55329af566ba5d4', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.14.0', '1.14.0', 'crash', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.14.0","ref":"1.14.0","label":"1.14.0"}}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::shape_inference::ShapeInferenceImplBase::process"},{"function":"onnx::shape_inference::InferShapeForFunctionNode"},{"function":"onnx::shape_inference::InferShapeForFunctionNode"},{"function":"onnx::shape_inference::ShapeInferenceImplBase::process"},{"function":"onnx::shape_inference::ShapeInferenceImplBase::process"},{"function":"onnx::shape_inference::InferShapesImpl"},{"function":"onnx::shape_inference::InferShapes"},{"function":"pybind11::cpp_function::initialize::{lambda}::_FUN"},{"function":"pybind11::cpp_function::dispatcher"}],"log":"Segmentation fault\n","seconds":0.689}', false, 'host-22304-349a', '2026-12-26 21:27:34.026395+00');
INSERT INTO public.observations VALUES ('1a62a5f0f1b49da155ad2e7d', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.10.0', '1.10.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.10.0","ref":"1.10.0","label":"1.10.0"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float"},"operators":["Clip","Limit","Neg"]},"log":"Warning: Unsupported operator Limit. No schema registered for this operator.\n","seconds":0.786}', false, 'host-22304-349a', '2026-12-26 21:27:36.697639+00');
INSERT INTO public.observations VALUES ('0b437797eca6b9ba6571e184', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.10.1', '1.10.1', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.10.1","ref":"1.10.1","label":"1.10.1"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float"},"operators":["Clip","Limit","Neg"]},"log":"Warning: Unsupported operator Limit. No schema registered for this operator.\n","seconds":0.672}', false, 'host-22304-349a', '2026-12-26 21:27:36.749631+00');
INSERT INTO public.observations VALUES ('d50baf525f0bdac6f3179411', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.10.2', '1.10.2', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.10.2","ref":"1.10.2","label":"1.10.2"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float"},"operators":["Clip","Limit","Neg"]},"log":"Warning: Unsupported operator Limit. No schema registered for this operator.\n","seconds":0.858}', false, 'host-22304-349a', '2026-12-26 21:27:37.807078+00');
INSERT INTO public.observations VALUES ('5a6058ce9245bae7abaee35c', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.11.0', '1.11.0', 'crash', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.11.0","ref":"1.11.0","label":"1.11.0"}}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::TypeProto::MergeFrom"},{"function":"onnx::shape_inference::InferShapeForFunctionNode"},{"function":"onnx::shape_inference::InferShapeForFunctionNode"},{"function":"onnx::shape_inference::InferShapesImpl"},{"function":"onnx::shape_inference::InferShapes"},{"function":"pybind11::cpp_function::initialize::{lambda}::_FUN"},{"function":"pybind11::cpp_function::dispatcher"}],"log":"Segmentation fault\n","seconds":0.965}', false, 'host-22304-349a', '2026-12-26 21:27:37.991038+00');
INSERT INTO public.observations VALUES ('885c3d08df02278b4c0ba7db', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.12.0', '1.12.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.12.0","ref":"1.12.0","label":"1.12.0"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float"},"operators":["Clip","Limit","Neg"]},"seconds":0.62}', false, 'host-22304-349a', '2026-12-26 21:27:38.580064+00');
INSERT INTO public.observations VALUES ('fcfadd76cb27cf7fb776a7f7', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.13.0', '1.13.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.13.0","ref":"1.13.0","label":"1.13.0"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float"},"operators":["Clip","Limit","Neg"]},"seconds":0.675}', false, 'host-22304-349a', '2026-12-26 21:27:38.813684+00');
INSERT INTO public.observations VALUES ('78ea7d26ef88562cd9abd1d5', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.13.1', '1.13.1', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.13.1","ref":"1.13.1","label":"1.13.1"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float"},"operators":["Clip","Limit","Neg"]},"seconds":0.579}', false, 'host-22304-349a', '2026-12-26 21:27:39.322638+00');
INSERT INTO public.observations VALUES ('a1ae2468f7e867e3db86487c', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.14.1', '1.14.1', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.14.1","ref":"1.14.1","label":"1.14.1"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.802}', false, 'host-22304-349a', '2026-12-26 21:27:40.885571+00');
INSERT INTO public.observations VALUES ('3dae019e054a7f295d47987c', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.15.0', '1.15.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.15.0","ref":"1.15.0","label":"1.15.0"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":1.066}', false, 'host-22304-349a', '2026-12-26 21:27:40.92248+00');
INSERT INTO public.observations VALUES ('a81fcb1f865e3c04cfde1440', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.16.0', '1.16.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.16.0","ref":"1.16.0","label":"1.16.0"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.65}', false, 'host-22304-349a', '2026-12-26 21:27:41.790153+00');
INSERT INTO public.observations VALUES ('71ba1e341c5aee691cc8b891', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.16.1', '1.16.1', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.16.1","ref":"1.16.1","label":"1.16.1"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.635}', false, 'host-22304-349a', '2026-12-26 21:27:41.793455+00');
INSERT INTO public.observations VALUES ('b52009cb5908b0386802100a', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.17.0', '1.17.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.17.0","ref":"1.17.0","label":"1.17.0"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.66}', false, 'host-22304-349a', '2026-12-26 21:27:42.690765+00');
INSERT INTO public.observations VALUES ('e63fb6b9d1db4912bdf339f9', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.16.2', '1.16.2', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.16.2","ref":"1.16.2","label":"1.16.2"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.834}', false, 'host-22304-349a', '2026-12-26 21:27:42.775657+00');
INSERT INTO public.observations VALUES ('456d902a0ad72b99e11c331a', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.18.0', '1.18.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.18.0","ref":"1.18.0","label":"1.18.0"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.767}', false, 'host-22304-349a', '2026-12-26 21:27:43.805749+00');
INSERT INTO public.observations VALUES ('138d03909f5636de935d15c5', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.19.0', '1.19.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.19.0","ref":"1.19.0","label":"1.19.0"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.818}', false, 'host-22304-349a', '2026-12-26 21:27:43.935954+00');
INSERT INTO public.observations VALUES ('4e4cdd18ab1c298116a343e1', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.19.1rc1', '1.19.1rc1', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.19.1rc1","ref":"1.19.1rc1","label":"1.19.1rc1"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.802}', false, 'host-22304-349a', '2026-12-26 21:27:44.769816+00');
INSERT INTO public.observations VALUES ('fd0aa74ee698bdfa9b654e1a', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.19.1', '1.19.1', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.19.1","ref":"1.19.1","label":"1.19.1"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.792}', false, 'host-22304-349a', '2026-12-26 21:27:44.873815+00');
INSERT INTO public.observations VALUES ('85f9f32ecf3bce2d39c5a94c', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.20.0rc1', '1.20.0rc1', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.20.0rc1","ref":"1.20.0rc1","label":"1.20.0rc1"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.765}', false, 'host-22304-349a', '2026-12-26 21:27:45.681732+00');
INSERT INTO public.observations VALUES ('649c0e8ee982dac74e0aed61', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.20.0rc2', '1.20.0rc2', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.20.0rc2","ref":"1.20.0rc2","label":"1.20.0rc2"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.696}', false, 'host-22304-349a', '2026-12-26 21:27:45.704057+00');
INSERT INTO public.observations VALUES ('b0b78b932aaf467789b62a73', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.20.0', '1.20.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.20.0","ref":"1.20.0","label":"1.20.0"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.772}', false, 'host-22304-349a', '2026-12-26 21:27:46.594137+00');
INSERT INTO public.observations VALUES ('2028ca4cb5acb6533b2cbf1d', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.20.1rc1', '1.20.1rc1', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.20.1rc1","ref":"1.20.1rc1","label":"1.20.1rc1"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.719}', false, 'host-22304-349a', '2026-12-26 21:27:46.609683+00');
INSERT INTO public.observations VALUES ('1af62dfaf39e4007e7fcc512', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.21.0rc1', '1.21.0rc1', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.21.0rc1","ref":"1.21.0rc1","label":"1.21.0rc1"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.443}', false, 'host-22304-349a', '2026-12-26 21:27:47.273757+00');
INSERT INTO public.observations VALUES ('5f674c01549d5f4a123f7335', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.21.0rc2', '1.21.0rc2', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.21.0rc2","ref":"1.21.0rc2","label":"1.21.0rc2"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.471}', false, 'host-22304-349a', '2026-12-26 21:27:47.830831+00');
INSERT INTO public.observations VALUES ('1e7af0d2ff14db8296e33939', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.21.0rc4', '1.21.0rc4', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.21.0rc4","ref":"1.21.0rc4","label":"1.21.0rc4"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.602}', false, 'host-22304-349a', '2026-12-26 21:27:48.521056+00');
INSERT INTO public.observations VALUES ('a2d459270992cf0a09bc2992', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.22.0rc2', '1.22.0rc2', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.22.0rc2","ref":"1.22.0rc2","label":"1.22.0rc2"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.58}', false, 'host-22304-349a', '2026-12-26 21:27:49.538516+00');
INSERT INTO public.observations VALUES ('7e8735ff1d5ffe1f1843b1db', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.23.0', '1.23.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.23.0","ref":"1.23.0","label":"1.23.0"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.705}', false, 'host-22304-349a', '2026-12-26 21:27:50.797476+00');
INSERT INTO public.observations VALUES ('a38e897dc074d2c10dd475d9', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.23.1', '1.23.1', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.23.1","ref":"1.23.1","label":"1.23.1"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.831}', false, 'host-22304-349a', '2026-12-26 21:27:51.334063+00');
INSERT INTO public.observations VALUES ('696928ef4b6d9ae67147e179', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.23.2', '1.23.2', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.23.2","ref":"1.23.2","label":"1.23.2"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.723}', false, 'host-22304-349a', '2026-12-26 21:27:51.625986+00');
INSERT INTO public.observations VALUES ('fcf72c8a6161076f504f0074', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.14.0', '1.14.0', 'crash', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.14.0","ref":"1.14.0","label":"1.14.0"},"attempt":1}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::shape_inference::ShapeInferenceImplBase::process"},{"function":"onnx::shape_inference::InferShapeForFunctionNode"},{"function":"onnx::shape_inference::InferShapeForFunctionNode"},{"function":"onnx::shape_inference::ShapeInferenceImplBase::process"},{"function":"onnx::shape_inference::ShapeInferenceImplBase::process"},{"function":"onnx::shape_inference::InferShapesImpl"},{"function":"onnx::shape_inference::InferShapes"},{"function":"pybind11::cpp_function::initialize::{lambda}::_FUN"},{"function":"pybind11::cpp_function::dispatcher"}],"log":"Segmentation fault\n","seconds":0.471}', false, 'host-22304-349a', '2026-12-26 21:27:53.045462+00');
INSERT INTO public.observations VALUES ('02de7c7f4a977c39d6bbf452', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.14.0', '1.14.0', 'crash', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.14.0","ref":"1.14.0","label":"1.14.0"},"attempt":3}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::shape_inference::ShapeInferenceImplBase::process"},{"function":"onnx::shape_inference::InferShapeForFunctionNode"},{"function":"onnx::shape_inference::InferShapeForFunctionNode"},{"function":"onnx::shape_inference::ShapeInferenceImplBase::process"},{"function":"onnx::shape_inference::ShapeInferenceImplBase::process"},{"function":"onnx::shape_inference::InferShapesImpl"},{"function":"onnx::shape_inference::InferShapes"},{"function":"pybind11::cpp_function::initialize::{lambda}::_FUN"},{"function":"pybind11::cpp_function::dispatcher"}],"log":"Segmentation fault\n","seconds":0.472}', false, 'host-22304-349a', '2026-12-26 21:27:53.990616+00');
INSERT INTO public.observations VALUES ('f8410bf0f3b4cae16b4770bb', 'd90ff98f52e47267d4349358', 'infer', 'onnx-1.14.0', '1.14.0', 'crash', '{"repro":"d90ff98f52e47267d4349358","action":"infer","target":{"kind":"wheel","identity":"onnx-1.14.0","ref":"1.14.0","label":"1.14.0"}}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::shape_inference::ShapeInferenceImplBase::process"},{"function":"onnx::shape_inference::InferShapeForFunctionNode"},{"function":"onnx::shape_inference::InferShapeForFunctionNode"},{"function":"onnx::shape_inference::ShapeInferenceImplBase::process"},{"function":"onnx::shape_inference::ShapeInferenceImplBase::process"},{"function":"onnx::shape_inference::InferShapesImpl"},{"function":"onnx::shape_inference::InferShapes"},{"function":"pybind11::cpp_function::initialize::{lambda}::_FUN"},{"function":"pybind11::cpp_function::dispatcher"}],"log":"Segmentation fault\n","seconds":0.748}', false, 'host-22304-349a', '2026-12-26 21:28:07.76763+00');
INSERT INTO public.observations VALUES ('b44d46c48403ee7efa5ced18', '25de65bfe52fe7aa67092750', 'ort-load', 'onnxruntime-1.20.1', 'ORT 1.20.1', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.20.1","ref":"1.20.1","label":"ORT 1.20.1"}}', '{"outcome":"ok","stage":"load","seconds":0.446}', false, 'host-22304-349a', '2026-12-26 21:28:09.346493+00');
INSERT INTO public.observations VALUES ('3f21ecfcb771e0d088bb3da1', '25de65bfe52fe7aa67092750', 'check-full', 'onnx-1.17.0', '1.17.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"check-full","target":{"kind":"wheel","identity":"onnx-1.17.0","ref":"1.17.0","label":"1.17.0"}}', '{"outcome":"ok","stage":"check-full","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float"},"operators":["Clip","Limit","Neg"]},"seconds":1.012}', false, 'host-22304-349a', '2026-12-26 21:28:10.477677+00');
INSERT INTO public.observations VALUES ('f9c409e49ff280b0500a0bf8', '25de65bfe52fe7aa67092750', 'infer-strict', 'onnx-1.17.0', '1.17.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer-strict","target":{"kind":"wheel","identity":"onnx-1.17.0","ref":"1.17.0","label":"1.17.0"}}', '{"outcome":"ok","stage":"infer-strict","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.553}', false, 'host-22304-349a', '2026-12-26 21:28:11.085726+00');
INSERT INTO public.observations VALUES ('99f23e67c28ffc30a0ed2d76', '25de65bfe52fe7aa67092750', 'infer-data-prop', 'onnx-1.17.0', '1.17.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer-data-prop","target":{"kind":"wheel","identity":"onnx-1.17.0","ref":"1.17.0","label":"1.17.0"}}', '{"outcome":"ok","stage":"infer-data-prop","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.911}', false, 'host-22304-349a', '2026-12-26 21:28:12.041762+00');
INSERT INTO public.observations VALUES ('7febf0717f734deabbb98b13', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.20.1', '1.20.1', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.20.1","ref":"1.20.1","label":"1.20.1"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.685}', false, 'host-22304-349a', '2026-12-26 21:27:47.466595+00');
INSERT INTO public.observations VALUES ('33ee41c6477aab40cbbba092', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.21.0rc3', '1.21.0rc3', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.21.0rc3","ref":"1.21.0rc3","label":"1.21.0rc3"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.596}', false, 'host-22304-349a', '2026-12-26 21:27:48.220099+00');
INSERT INTO public.observations VALUES ('8c8c9b7db3c465deb9bfe69b', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.21.0', '1.21.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.21.0","ref":"1.21.0","label":"1.21.0"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.533}', false, 'host-22304-349a', '2026-12-26 21:27:48.890159+00');
INSERT INTO public.observations VALUES ('8c9b8f8428e293d4b981d6c2', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.22.0rc1', '1.22.0rc1', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.22.0rc1","ref":"1.22.0rc1","label":"1.22.0rc1"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.589}', false, 'host-22304-349a', '2026-12-26 21:27:49.269556+00');
INSERT INTO public.observations VALUES ('0177a638d549b432ae97420e', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.22.0', '1.22.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.22.0","ref":"1.22.0","label":"1.22.0"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.594}', false, 'host-22304-349a', '2026-12-26 21:27:49.973763+00');
INSERT INTO public.observations VALUES ('4edd4eda37b4be3236cd8125', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.23.0rc1', '1.23.0rc1', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.23.0rc1","ref":"1.23.0rc1","label":"1.23.0rc1"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.646}', false, 'host-22304-349a', '2026-12-26 21:27:50.313739+00');
INSERT INTO public.observations VALUES ('64d0b60a16f2a44f5909ccec', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.24.0', '1.24.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.24.0","ref":"1.24.0","label":"1.24.0"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.833}', false, 'host-22304-349a', '2026-12-26 21:27:52.370476+00');
INSERT INTO public.observations VALUES ('3b951eef68b898de39e628d8', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.14.0', '1.14.0', 'crash', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.14.0","ref":"1.14.0","label":"1.14.0"},"attempt":2}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::shape_inference::ShapeInferenceImplBase::process"},{"function":"onnx::shape_inference::InferShapeForFunctionNode"},{"function":"onnx::shape_inference::InferShapeForFunctionNode"},{"function":"onnx::shape_inference::ShapeInferenceImplBase::process"},{"function":"onnx::shape_inference::ShapeInferenceImplBase::process"},{"function":"onnx::shape_inference::InferShapesImpl"},{"function":"onnx::shape_inference::InferShapes"},{"function":"pybind11::cpp_function::initialize::{lambda}::_FUN"},{"function":"pybind11::cpp_function::dispatcher"}],"log":"Segmentation fault\n","seconds":0.452}', false, 'host-22304-349a', '2026-12-26 21:27:53.509803+00');
INSERT INTO public.observations VALUES ('a2ebeb65f4fdef48991c93e3', '25de65bfe52fe7aa67092750', 'reduce', 'onnx-1.14.0', '1.14.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"reduce","target":{"kind":"wheel","identity":"onnx-1.14.0","ref":"1.14.0","label":"1.14.0"},"options":{"task":"{\"action\":\"infer\",\"witnesses\":[{\"kind\":\"wheel\",\"identity\":\"onnx-1.14.0\",\"ref\":\"1.14.0\",\"label\":\"1.14.0\"},{\"kind\":\"wheel\",\"identity\":\"onnx-1.14.1\",\"ref\":\"1.14.1\",\"label\":\"1.14.1\"}],\"has_fix\":true}"}}', '{"outcome":"ok","answer":{"reduced":"d90ff98f52e47267d4349358","nodes_before":3,"nodes_after":2,"bytes_before":214,"bytes_after":190,"expect":[],"valid":true,"anonymized":false,"text":"<\n   ir_version: 8,\n   opset_import: [\"\" : 15, \"demo\" : 1]\n>\ng (float[2,5] level, float ceiling) => (float[?,?] capped) {\n   capped = demo.Limit (level, \"\", ceiling)\n}\n<\n  domain: \"demo\",\n  opset_import: [\"\" : 15]\n>\nLimit (v, lo, hi) => (r)\n{\n   r = Clip (v, lo, hi)\n}\n","test":"import onnx\nfrom onnx import TensorProto\nfrom onnx import helper\n\n\ndef test_infer_limit() -> None:\n    model = helper.make_model(\n        helper.make_graph(\n            [\n                helper.make_node(\n                    ''Limit'',\n                    [''level'', '''', ''ceiling''],\n                    [''capped''],\n                    domain=''demo'',\n                ),\n            ],\n            ''g'',\n            [\n                helper.make_tensor_value_info(''level'', TensorProto.FLOAT, [2, 5]),\n                helper.make_tensor_value_info(''ceiling'', TensorProto.FLOAT, []),\n            ],\n            [helper.make_tensor_value_info(''capped'', TensorProto.FLOAT, [None, None])],\n        ),\n        ir_version=8,\n        opset_imports=[helper.make_opsetid('''', 15), helper.make_opsetid(''demo'', 1)],\n        functions=[\n            helper.make_function(\n                ''demo'',\n                ''Limit'',\n                [''v'', ''lo'', ''hi''],\n                [''r''],\n                [helper.make_node(''Clip'', [''v'', ''lo'', ''hi''], [''r''])],\n                [helper.make_opsetid('''', 15)],\n            ),\n        ],\n    )\n    onnx.shape_inference.infer_shapes(model)\n","trials":5,"notes":[]}}', false, 'host-22304-349a', '2026-12-26 21:28:06.57422+00');
INSERT INTO public.observations VALUES ('e08b14ca24d7c2917b566b72', '25de65bfe52fe7aa67092750', 'check', 'onnx-1.17.0', '1.17.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"check","target":{"kind":"wheel","identity":"onnx-1.17.0","ref":"1.17.0","label":"1.17.0"}}', '{"outcome":"ok","stage":"check","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float"},"operators":["Clip","Limit","Neg"]},"seconds":0.637}', false, 'host-22304-349a', '2026-12-26 21:28:09.430926+00');
INSERT INTO public.observations VALUES ('0326b4d4a1d39fe4d7cd4f7e', '25de65bfe52fe7aa67092750', 'examine', 'examiner-1-onnx-1.24.0', 'onnx 1.24.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"examine","target":{"kind":"helper","identity":"examiner-1-onnx-1.24.0","ref":"1.24.0","label":"onnx 1.24.0"}}', '{"outcome":"ok","answer":{"generated":["ceiling","level"],"has_expected_outputs":false,"only_nodes":{"Limit":{"operator":"Limit","name":"","output":"capped"},"Neg":{"operator":"Neg","name":"","output":"out"},"Clip":{"operator":"Clip","name":"","output":"r"}},"rejected":null,"misfits":[],"model_faults":[],"input_faults":[],"reference":{"outcome":"ok","message":null,"node":null,"inputs_matter":false,"misdeclared":null}}}', false, 'host-22304-349a', '2026-12-26 21:28:13.308721+00');
INSERT INTO public.observations VALUES ('75c79e8bfe1caafd1899dc39', '947c06c58d36a7b4ab78c74f', 'infer', 'onnx-1.17.0', '1.17.0', 'ok', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"wheel","identity":"onnx-1.17.0","ref":"1.17.0","label":"1.17.0"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"y":"float[2]","x":"float[2]"},"operators":["Relu"]},"seconds":0.345}', false, 'host-22304-349a', '2026-12-26 21:28:15.716691+00');
INSERT INTO public.observations VALUES ('f2252fac66088e81bcca45e4', '1fc7f5890ae3983a658a443c', 'infer', 'onnx-1.16.1', '1.16.1', 'ok', '{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"wheel","identity":"onnx-1.16.1","ref":"1.16.1","label":"1.16.1"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"y":"float[2]","x":"float[2]"},"operators":["Relu"]},"seconds":0.497}', false, 'host-22304-349a', '2026-12-26 21:28:16.708297+00');
INSERT INTO public.observations VALUES ('d1a599d1c378d8223815fa9b', '25de65bfe52fe7aa67092750', 'ort-run', 'onnxruntime-1.20.1', 'ORT 1.20.1', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"ort-run","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.20.1","ref":"1.20.1","label":"ORT 1.20.1"}}', '{"outcome":"ok","stage":"run","log":"Inputs were generated from seed 0: ceiling, level.","seconds":0.617}', false, 'host-22304-349a', '2026-12-26 21:28:12.566413+00');
INSERT INTO public.observations VALUES ('b12191dc3f80f8eb44c656f8', '947c06c58d36a7b4ab78c74f', 'infer', 'onnx-1.16.1', '1.16.1', 'ok', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"wheel","identity":"onnx-1.16.1","ref":"1.16.1","label":"1.16.1"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"y":"float[2]","x":"float[2]"},"operators":["Relu"]},"seconds":0.41}', false, 'host-22304-349a', '2026-12-26 21:28:15.767948+00');
INSERT INTO public.observations VALUES ('7eafc13f941dce4354444e19', '1fc7f5890ae3983a658a443c', 'infer', 'onnx-1.17.0', '1.17.0', 'ok', '{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"wheel","identity":"onnx-1.17.0","ref":"1.17.0","label":"1.17.0"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"y":"float[2]","x":"float[2]"},"operators":["Relu"]},"seconds":0.417}', false, 'host-22304-349a', '2026-12-26 21:28:16.659923+00');
INSERT INTO public.observations VALUES ('8fe963c983cfab94d0ceecd1', '34183f295791fb8f126edf8b', 'check', 'onnx-1.4.0', '1.4.0', 'ok', '{"repro":"34183f295791fb8f126edf8b","action":"check","target":{"kind":"wheel","identity":"onnx-1.4.0","ref":"1.4.0","label":"1.4.0"}}', '{"outcome":"ok"}', false, 'host-22304-e1fc', '2026-12-26 21:28:23.334511+00');
INSERT INTO public.observations VALUES ('b0ba4f996d4b5e35471e015b', '34183f295791fb8f126edf8b', 'check-full', 'onnx-1.4.0', '1.4.0', 'ok', '{"repro":"34183f295791fb8f126edf8b","action":"check-full","target":{"kind":"wheel","identity":"onnx-1.4.0","ref":"1.4.0","label":"1.4.0"}}', '{"outcome":"ok"}', false, 'host-22304-e1fc', '2026-12-26 21:28:23.342973+00');
INSERT INTO public.observations VALUES ('abae15d1708aab8ff24cdc0e', '34183f295791fb8f126edf8b', 'ort-load', 'onnxruntime-1.20.1', 'ORT 1.20.1', 'ok', '{"repro":"34183f295791fb8f126edf8b","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.20.1","ref":"1.20.1","label":"ORT 1.20.1"}}', '{"outcome":"ok"}', false, 'host-22304-e1fc', '2026-12-26 21:28:23.343339+00');
INSERT INTO public.observations VALUES ('c6f34de086aa60f48835948a', '34183f295791fb8f126edf8b', 'ort-run', 'onnxruntime-1.20.1', 'ORT 1.20.1', 'ok', '{"repro":"34183f295791fb8f126edf8b","action":"ort-run","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.20.1","ref":"1.20.1","label":"ORT 1.20.1"}}', '{"outcome":"ok"}', false, 'host-22304-e1fc', '2026-12-26 21:28:23.346482+00');
INSERT INTO public.observations VALUES ('18ce7ec3f45b1387b4e56cab', '34183f295791fb8f126edf8b', 'infer-strict', 'onnx-1.4.0', '1.4.0', 'ok', '{"repro":"34183f295791fb8f126edf8b","action":"infer-strict","target":{"kind":"wheel","identity":"onnx-1.4.0","ref":"1.4.0","label":"1.4.0"}}', '{"outcome":"ok","produced":{"types":{"y":"float[2]"}}}', false, 'host-22304-e1fc', '2026-12-26 21:28:23.362631+00');
INSERT INTO public.observations VALUES ('2a19b7f29f5195c80bb10c3b', '34183f295791fb8f126edf8b', 'infer-data-prop', 'onnx-1.4.0', '1.4.0', 'ok', '{"repro":"34183f295791fb8f126edf8b","action":"infer-data-prop","target":{"kind":"wheel","identity":"onnx-1.4.0","ref":"1.4.0","label":"1.4.0"}}', '{"outcome":"ok","produced":{"types":{"y":"float[2]"}}}', false, 'host-22304-e1fc', '2026-12-26 21:28:23.374754+00');
INSERT INTO public.observations VALUES ('5b8e40a1e98b83d41de891ef', '34183f295791fb8f126edf8b', 'examine', 'examiner-1-onnx-1.24.0', 'onnx 1.24.0', 'ok', '{"repro":"34183f295791fb8f126edf8b","action":"examine","target":{"kind":"helper","identity":"examiner-1-onnx-1.24.0","ref":"1.24.0","label":"onnx 1.24.0"}}', '{"outcome":"ok"}', false, 'host-22304-e1fc', '2026-12-26 21:28:23.421312+00');
INSERT INTO public.observations VALUES ('33108cbffcdf89443cf434f1', '34183f295791fb8f126edf8b', 'infer', 'onnx-1.2.0', '1.2.0', 'crash', '{"repro":"34183f295791fb8f126edf8b","action":"infer","target":{"kind":"wheel","identity":"onnx-1.2.0","ref":"1.2.0","label":"1.2.0"}}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-22304-e1fc', '2026-12-26 21:28:23.588904+00');
INSERT INTO public.observations VALUES ('55b1d042204ec05bf52938da', '34183f295791fb8f126edf8b', 'infer', 'onnx-1.1.0', '1.1.0', 'ok', '{"repro":"34183f295791fb8f126edf8b","action":"infer","target":{"kind":"wheel","identity":"onnx-1.1.0","ref":"1.1.0","label":"1.1.0"}}', '{"outcome":"ok","produced":{"types":{"y":"float[2]"}}}', false, 'host-22304-e1fc', '2026-12-26 21:28:23.60586+00');
INSERT INTO public.observations VALUES ('0f477e41eab12e2a70a0b2a4', '34183f295791fb8f126edf8b', 'infer', 'onnx-1.3.0', '1.3.0', 'ok', '{"repro":"34183f295791fb8f126edf8b","action":"infer","target":{"kind":"wheel","identity":"onnx-1.3.0","ref":"1.3.0","label":"1.3.0"}}', '{"outcome":"ok","produced":{"types":{"y":"float[2]"}}}', false, 'host-22304-e1fc', '2026-12-26 21:28:23.649015+00');
INSERT INTO public.observations VALUES ('bef5e69546daa4794574595f', '34183f295791fb8f126edf8b', 'infer', 'onnx-1.4.0', '1.4.0', 'ok', '{"repro":"34183f295791fb8f126edf8b","action":"infer","target":{"kind":"wheel","identity":"onnx-1.4.0","ref":"1.4.0","label":"1.4.0"}}', '{"outcome":"ok","produced":{"types":{"y":"float[2]"}}}', false, 'host-22304-e1fc', '2026-12-26 21:28:23.683941+00');


--
-- Data for Name: repro_operators; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.repro_operators VALUES ('relu', '947c06c58d36a7b4ab78c74f');
INSERT INTO public.repro_operators VALUES ('relu', '1fc7f5890ae3983a658a443c');
INSERT INTO public.repro_operators VALUES ('clip', '25de65bfe52fe7aa67092750');
INSERT INTO public.repro_operators VALUES ('limit', '25de65bfe52fe7aa67092750');
INSERT INTO public.repro_operators VALUES ('neg', '25de65bfe52fe7aa67092750');
INSERT INTO public.repro_operators VALUES ('clip', 'd90ff98f52e47267d4349358');
INSERT INTO public.repro_operators VALUES ('limit', 'd90ff98f52e47267d4349358');
INSERT INTO public.repro_operators VALUES ('relu', '34183f295791fb8f126edf8b');
INSERT INTO public.repro_operators VALUES ('relu', '5d4afcdd26b6751336d02211');
INSERT INTO public.repro_operators VALUES ('relu', 'f6fa1a094bf37f054686b5db');


--
-- Data for Name: repros; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.repros VALUES (1, '947c06c58d36a7b4ab78c74f', 'model.onnxtxt', '{"ir_version":8,"opsets":{"":15},"operators":["Relu"],"functions":[],"nodes":1}', false, '2026-12-26 21:27:07.481417+00');
INSERT INTO public.repros VALUES (2, '1fc7f5890ae3983a658a443c', 'late.onnxtxt', '{"ir_version":8,"opsets":{"":15},"operators":["Relu"],"functions":[],"nodes":1}', false, '2026-12-26 21:27:17.667618+00');
INSERT INTO public.repros VALUES (3, '25de65bfe52fe7aa67092750', 'crashing.onnxtxt', '{"ir_version":8,"opsets":{"":15,"demo":1},"operators":["Clip","Limit","Neg"],"functions":["Limit"],"nodes":3}', false, '2026-12-26 21:27:32.476437+00');
INSERT INTO public.repros VALUES (4, 'd90ff98f52e47267d4349358', 'crashing.reduced.onnx', '{"ir_version":8,"opsets":{"":15,"demo":1},"operators":["Clip","Limit"],"functions":["Limit"],"nodes":2}', true, '2026-12-26 21:28:06.537701+00');
INSERT INTO public.repros VALUES (5, '34183f295791fb8f126edf8b', 'waiting.onnxtxt', '{"ir_version":8,"opsets":{"":15},"operators":["Relu"],"functions":[],"nodes":1}', false, '2026-12-26 21:28:23.042305+00');
INSERT INTO public.repros VALUES (6, '5d4afcdd26b6751336d02211', 'unplanned.onnxtxt', '{"ir_version":8,"opsets":{"":15},"operators":["Relu"],"functions":[],"nodes":1}', false, '2026-12-26 21:28:24.594174+00');
INSERT INTO public.repros VALUES (7, 'f6fa1a094bf37f054686b5db', 'cancelled.onnxtxt', '{"ir_version":8,"opsets":{"":15},"operators":["Relu"],"functions":[],"nodes":1}', false, '2026-12-26 21:28:25.030509+00');


--
-- Data for Name: retractions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.retractions VALUES ('93a72b845ca82d0cf55ee01f', 'The machine was broken.', '2026-12-26 21:27:29.152596+00');


--
-- Data for Name: steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.steps VALUES (1, 1, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:07.655351+00', NULL, '2026-12-26 21:27:07.655351+00', '2026-12-26 21:27:08.251374+00');
INSERT INTO public.steps VALUES (3, 1, 'quick', 0, 'done', 'ORT 1.20.1', 'onnxruntime-1.20.1', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.20.1","ref":"1.20.1","label":"ORT 1.20.1"}},{"repro":"947c06c58d36a7b4ab78c74f","action":"ort-run","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.20.1","ref":"1.20.1","label":"ORT 1.20.1"}}]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:08.446509+00', NULL, '2026-12-26 21:27:08.446509+00', '2026-12-26 21:27:08.584918+00');
INSERT INTO public.steps VALUES (2, 1, 'quick', 0, 'done', '1.4.0', 'onnx-1.4.0', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"check","target":{"kind":"wheel","identity":"onnx-1.4.0","ref":"1.4.0","label":"1.4.0"}},{"repro":"947c06c58d36a7b4ab78c74f","action":"check-full","target":{"kind":"wheel","identity":"onnx-1.4.0","ref":"1.4.0","label":"1.4.0"}},{"repro":"947c06c58d36a7b4ab78c74f","action":"infer-strict","target":{"kind":"wheel","identity":"onnx-1.4.0","ref":"1.4.0","label":"1.4.0"}},{"repro":"947c06c58d36a7b4ab78c74f","action":"infer-data-prop","target":{"kind":"wheel","identity":"onnx-1.4.0","ref":"1.4.0","label":"1.4.0"}}]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:08.3853+00', NULL, '2026-12-26 21:27:08.3853+00', '2026-12-26 21:27:08.631631+00');
INSERT INTO public.steps VALUES (7, 1, 'quick', 0, 'done', '1.2.0', 'onnx-1.2.0', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"wheel","identity":"onnx-1.2.0","ref":"1.2.0","label":"1.2.0"}}]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:08.847205+00', NULL, '2026-12-26 21:27:08.847205+00', '2026-12-26 21:27:08.893256+00');
INSERT INTO public.steps VALUES (4, 1, 'quick', 0, 'done', 'onnx 1.24.0', 'examiner-1-onnx-1.24.0', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"examine","target":{"kind":"helper","identity":"examiner-1-onnx-1.24.0","ref":"1.24.0","label":"onnx 1.24.0"}}]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:08.655876+00', NULL, '2026-12-26 21:27:08.655876+00', '2026-12-26 21:27:08.703361+00');
INSERT INTO public.steps VALUES (5, 1, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:08.74356+00', NULL, '2026-12-26 21:27:08.74356+00', '2026-12-26 21:27:08.78874+00');
INSERT INTO public.steps VALUES (13, 1, 'quick', 0, 'done', '1.2.0', 'onnx-1.2.0', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"wheel","identity":"onnx-1.2.0","ref":"1.2.0","label":"1.2.0"},"attempt":1},{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"wheel","identity":"onnx-1.2.0","ref":"1.2.0","label":"1.2.0"},"attempt":2},{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"wheel","identity":"onnx-1.2.0","ref":"1.2.0","label":"1.2.0"},"attempt":3}]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:09.362834+00', NULL, '2026-12-26 21:27:09.304296+00', '2026-12-26 21:27:09.43614+00');
INSERT INTO public.steps VALUES (6, 1, 'quick', 0, 'done', '1.1.0', 'onnx-1.1.0', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"wheel","identity":"onnx-1.1.0","ref":"1.1.0","label":"1.1.0"}}]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:08.822193+00', NULL, '2026-12-26 21:27:08.822193+00', '2026-12-26 21:27:08.94126+00');
INSERT INTO public.steps VALUES (11, 1, 'build', 0, 'done', '760edb3da', 'e0abd9905c9795ddefabe225', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"e0abd9905c9795ddefabe225","ref":"760edb3da4d4e8da6ae5fbf33034eec7974dee51","label":"760edb3da","scope":{"family":"infer","operators":["Relu"]}}}]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:09.116922+00', NULL, '2026-12-26 21:27:09.116922+00', '2026-12-26 21:27:09.180015+00');
INSERT INTO public.steps VALUES (8, 1, 'quick', 0, 'done', '1.3.0', 'onnx-1.3.0', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"wheel","identity":"onnx-1.3.0","ref":"1.3.0","label":"1.3.0"}}]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:08.919007+00', NULL, '2026-12-26 21:27:08.919007+00', '2026-12-26 21:27:08.97602+00');
INSERT INTO public.steps VALUES (9, 1, 'quick', 0, 'done', '1.4.0', 'onnx-1.4.0', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"wheel","identity":"onnx-1.4.0","ref":"1.4.0","label":"1.4.0"}}]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:08.965744+00', NULL, '2026-12-26 21:27:08.965744+00', '2026-12-26 21:27:09.019472+00');
INSERT INTO public.steps VALUES (10, 1, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:09.041554+00', NULL, '2026-12-26 21:27:09.041554+00', '2026-12-26 21:27:09.080579+00');
INSERT INTO public.steps VALUES (12, 1, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:09.205721+00', NULL, '2026-12-26 21:27:09.205721+00', '2026-12-26 21:27:09.264739+00');
INSERT INTO public.steps VALUES (15, 1, 'build', 0, 'done', 'b82370a16', 'ad9c405afccfffe669334bf2', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"ad9c405afccfffe669334bf2","ref":"b82370a165347ae8d0d7b8bfccd4d9a39a5bc8a5","label":"b82370a16","scope":{"family":"infer","operators":["Relu"]}}}]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:09.699098+00', NULL, '2026-12-26 21:27:09.699098+00', '2026-12-26 21:27:09.767542+00');
INSERT INTO public.steps VALUES (14, 1, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:09.490157+00', NULL, '2026-12-26 21:27:09.490157+00', '2026-12-26 21:27:09.645893+00');
INSERT INTO public.steps VALUES (17, 1, 'quick', 0, 'done', 'b82370a16', 'ad9c405afccfffe669334bf2', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"ad9c405afccfffe669334bf2","ref":"b82370a165347ae8d0d7b8bfccd4d9a39a5bc8a5","label":"b82370a16","scope":{"family":"infer","operators":["Relu"]}},"attempt":1},{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"ad9c405afccfffe669334bf2","ref":"b82370a165347ae8d0d7b8bfccd4d9a39a5bc8a5","label":"b82370a16","scope":{"family":"infer","operators":["Relu"]}},"attempt":2},{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"ad9c405afccfffe669334bf2","ref":"b82370a165347ae8d0d7b8bfccd4d9a39a5bc8a5","label":"b82370a16","scope":{"family":"infer","operators":["Relu"]}},"attempt":3}]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:09.980333+00', NULL, '2026-12-26 21:27:09.980333+00', '2026-12-26 21:27:10.052533+00');
INSERT INTO public.steps VALUES (16, 1, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:09.793704+00', NULL, '2026-12-26 21:27:09.793704+00', '2026-12-26 21:27:09.917416+00');
INSERT INTO public.steps VALUES (19, 1, 'quick', 0, 'done', 'b82370a16', 'ad9c405afccfffe669334bf2', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"ad9c405afccfffe669334bf2","ref":"b82370a165347ae8d0d7b8bfccd4d9a39a5bc8a5","label":"b82370a16","scope":{"family":"infer","operators":["Relu"]}},"options":{"trace":"1"}}]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:10.271253+00', NULL, '2026-12-26 21:27:10.271253+00', '2026-12-26 21:27:10.331834+00');
INSERT INTO public.steps VALUES (18, 1, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:10.074123+00', NULL, '2026-12-26 21:27:10.074123+00', '2026-12-26 21:27:10.194103+00');
INSERT INTO public.steps VALUES (20, 1, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:10.422494+00', NULL, '2026-12-26 21:27:10.385793+00', '2026-12-26 21:27:10.611522+00');
INSERT INTO public.steps VALUES (21, 1, 'build', 0, 'done', '5263127d8', '999e68b67b86d6b844176534', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"999e68b67b86d6b844176534","ref":"5263127d88c48a767084da497ae6bec6607b99a6","label":"5263127d8","scope":{"family":"infer","operators":["Relu"]}}}]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:10.701744+00', NULL, '2026-12-26 21:27:10.701744+00', '2026-12-26 21:27:10.777365+00');
INSERT INTO public.steps VALUES (22, 1, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:10.821257+00', NULL, '2026-12-26 21:27:10.821257+00', '2026-12-26 21:27:10.951095+00');
INSERT INTO public.steps VALUES (23, 1, 'build', 0, 'done', '9c2272dae', 'e88284af7bd78d2151a94117', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"e88284af7bd78d2151a94117","ref":"9c2272dae4b8925b23e125f6c50f9f549f5674c6","label":"9c2272dae","scope":{"family":"infer","operators":["Relu"]}}}]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:10.987829+00', NULL, '2026-12-26 21:27:10.987829+00', '2026-12-26 21:27:11.060425+00');
INSERT INTO public.steps VALUES (24, 1, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:11.094854+00', NULL, '2026-12-26 21:27:11.094854+00', '2026-12-26 21:27:11.216566+00');
INSERT INTO public.steps VALUES (29, 1, 'quick', 0, 'done', '9dabdbadb', 'cb5ac35400dc19c40aa1b03d', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"cb5ac35400dc19c40aa1b03d","ref":"9dabdbadb800337a38565dee7b896bee5398f7ea","label":"9dabdbadb","scope":{"family":"infer","operators":["Relu"]}},"options":{"again":"9dabdbadb800337a38565dee7b896bee5398f7ea"}}]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:11.709484+00', NULL, '2026-12-26 21:27:11.709484+00', '2026-12-26 21:27:11.79338+00');
INSERT INTO public.steps VALUES (30, 1, 'quick', 0, 'done', 'ad1e061b8', '67f6ea6439b6b8a5971aa778', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"67f6ea6439b6b8a5971aa778","ref":"ad1e061b82d2a5b9e2733842ddb79bae0b5e1d8f","label":"ad1e061b8","scope":{"family":"infer","operators":["Relu"]}},"options":{"again":"ad1e061b82d2a5b9e2733842ddb79bae0b5e1d8f"}}]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:11.746658+00', NULL, '2026-12-26 21:27:11.746658+00', '2026-12-26 21:27:11.82382+00');
INSERT INTO public.steps VALUES (36, 1, 'build', 0, 'done', '9dabdbadb with a patch', 'cfad42029eed5d22cad33889', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"cfad42029eed5d22cad33889","ref":"9dabdbadb800337a38565dee7b896bee5398f7ea","label":"9dabdbadb with a patch","patch":"diff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 77623c6..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(all);\n }\n","scope":{"family":"infer","operators":["Relu"]}}}]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:12.961649+00', NULL, '2026-12-26 21:27:12.961649+00', '2026-12-26 21:27:13.047953+00');
INSERT INTO public.steps VALUES (31, 1, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:11.854368+00', NULL, '2026-12-26 21:27:11.854368+00', '2026-12-26 21:27:11.921028+00');
INSERT INTO public.steps VALUES (32, 1, 'quick', 0, 'done', '9dabdbadb', 'cb5ac35400dc19c40aa1b03d', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"cb5ac35400dc19c40aa1b03d","ref":"9dabdbadb800337a38565dee7b896bee5398f7ea","label":"9dabdbadb","scope":{"family":"infer","operators":["Relu"]}},"options":{"trace":"1"}}]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:11.958812+00', NULL, '2026-12-26 21:27:11.958812+00', '2026-12-26 21:27:12.019528+00');
INSERT INTO public.steps VALUES (40, 1, 'quick', 0, 'done', 'b82370a16', 'ad9c405afccfffe669334bf2', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"ad9c405afccfffe669334bf2","ref":"b82370a165347ae8d0d7b8bfccd4d9a39a5bc8a5","label":"b82370a16","scope":{"family":"infer","operators":["Relu"]}},"options":{"again":"b82370a165347ae8d0d7b8bfccd4d9a39a5bc8a5"}}]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:13.664347+00', NULL, '2026-12-26 21:27:13.664347+00', '2026-12-26 21:27:13.742307+00');
INSERT INTO public.steps VALUES (39, 1, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:13.523397+00', NULL, '2026-12-26 21:27:13.523397+00', '2026-12-26 21:27:13.627924+00');
INSERT INTO public.steps VALUES (41, 1, 'quick', 0, 'done', '6179ed8ef', '991076dde87ecb58b796d1e5', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"991076dde87ecb58b796d1e5","ref":"6179ed8efd0a6a7433bee24bc3e932b5ac437ca3","label":"6179ed8ef","scope":{"family":"infer","operators":["Relu"]}},"options":{"again":"6179ed8efd0a6a7433bee24bc3e932b5ac437ca3"}}]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:13.699353+00', NULL, '2026-12-26 21:27:13.699353+00', '2026-12-26 21:27:13.766967+00');
INSERT INTO public.steps VALUES (42, 1, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:13.79216+00', NULL, '2026-12-26 21:27:13.79216+00', '2026-12-26 21:27:13.956385+00');
INSERT INTO public.steps VALUES (46, 2, 'build', 1, 'done', '8d6fcfc75', 'd084df8f9496521792eed8ac', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"d084df8f9496521792eed8ac","ref":"8d6fcfc75a1073f9536df155db0a9159bb30b23f","label":"8d6fcfc75","scope":{"family":"infer","operators":["Relu"]}}}]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:14.736922+00', NULL, '2026-12-26 21:27:14.736922+00', '2026-12-26 21:27:14.845379+00');
INSERT INTO public.steps VALUES (43, 2, 'plan', 1, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:14.034981+00', NULL, '2026-12-26 21:27:14.034981+00', '2026-12-26 21:27:14.188677+00');
INSERT INTO public.steps VALUES (47, 2, 'build', 1, 'done', '1a1671664 with a patch', 'c4f7c8d86afd6cda8f02e0b8', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"c4f7c8d86afd6cda8f02e0b8","ref":"1a1671664d503c5e629e4d9f8674e3cc976d20f1","label":"1a1671664 with a patch","patch":"diff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 77623c6..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(all);\n }\n","scope":{"family":"infer","operators":["Relu"],"changed":["onnx/shape_inference/infer.cc"]}}}]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:14.887101+00', NULL, '2026-12-26 21:27:14.887101+00', '2026-12-26 21:27:14.997393+00');
INSERT INTO public.steps VALUES (49, 3, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:17.802715+00', NULL, '2026-12-26 21:27:17.802715+00', '2026-12-26 21:27:17.94155+00');
INSERT INTO public.steps VALUES (48, 2, 'plan', 1, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:15.093919+00', NULL, '2026-12-26 21:27:15.093919+00', '2026-12-26 21:27:15.255415+00');
INSERT INTO public.steps VALUES (25, 1, 'build', 0, 'done', '9dabdbadb', 'cb5ac35400dc19c40aa1b03d', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"cb5ac35400dc19c40aa1b03d","ref":"9dabdbadb800337a38565dee7b896bee5398f7ea","label":"9dabdbadb","scope":{"family":"infer","operators":["Relu"]}}}]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:11.245496+00', NULL, '2026-12-26 21:27:11.245496+00', '2026-12-26 21:27:11.297671+00');
INSERT INTO public.steps VALUES (26, 1, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:11.339709+00', NULL, '2026-12-26 21:27:11.339709+00', '2026-12-26 21:27:11.451787+00');
INSERT INTO public.steps VALUES (27, 1, 'build', 0, 'done', 'ad1e061b8', '67f6ea6439b6b8a5971aa778', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"67f6ea6439b6b8a5971aa778","ref":"ad1e061b82d2a5b9e2733842ddb79bae0b5e1d8f","label":"ad1e061b8","scope":{"family":"infer","operators":["Relu"]}}}]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:11.487885+00', NULL, '2026-12-26 21:27:11.487885+00', '2026-12-26 21:27:11.522813+00');
INSERT INTO public.steps VALUES (28, 1, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:11.567194+00', NULL, '2026-12-26 21:27:11.567194+00', '2026-12-26 21:27:11.667643+00');
INSERT INTO public.steps VALUES (35, 1, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:12.589485+00', NULL, '2026-12-26 21:27:12.589485+00', '2026-12-26 21:27:12.913979+00');
INSERT INTO public.steps VALUES (33, 1, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:12.06387+00', NULL, '2026-12-26 21:27:12.06387+00', '2026-12-26 21:27:12.363793+00');
INSERT INTO public.steps VALUES (44, 2, 'quick', 1, 'done', '9dabdbadb', 'cb5ac35400dc19c40aa1b03d', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"cb5ac35400dc19c40aa1b03d","ref":"9dabdbadb800337a38565dee7b896bee5398f7ea","label":"9dabdbadb","scope":{"family":"infer","operators":["Relu"]}},"attempt":1},{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"cb5ac35400dc19c40aa1b03d","ref":"9dabdbadb800337a38565dee7b896bee5398f7ea","label":"9dabdbadb","scope":{"family":"infer","operators":["Relu"]}},"attempt":2},{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"cb5ac35400dc19c40aa1b03d","ref":"9dabdbadb800337a38565dee7b896bee5398f7ea","label":"9dabdbadb","scope":{"family":"infer","operators":["Relu"]}},"attempt":3}]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:14.230753+00', NULL, '2026-12-26 21:27:14.230753+00', '2026-12-26 21:27:14.319262+00');
INSERT INTO public.steps VALUES (34, 1, 'build', 0, 'done', '9dabdbadb with a patch', '697c3ac2999fb38f92949d48', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"697c3ac2999fb38f92949d48","ref":"9dabdbadb800337a38565dee7b896bee5398f7ea","label":"9dabdbadb with a patch","patch":"diff --git a/onnx/misc.cc b/onnx/misc.cc\nindex 04997c6..3df21c9 100644\n--- a/onnx/misc.cc\n+++ b/onnx/misc.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  step(7);\n+  step(8);\n }\n","scope":{"family":"infer","operators":["Relu"]}}}]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:12.484903+00', NULL, '2026-12-26 21:27:12.432553+00', '2026-12-26 21:27:12.550527+00');
INSERT INTO public.steps VALUES (37, 1, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:13.084228+00', NULL, '2026-12-26 21:27:13.084228+00', '2026-12-26 21:27:13.300649+00');
INSERT INTO public.steps VALUES (38, 1, 'build', 0, 'done', '6179ed8ef', '991076dde87ecb58b796d1e5', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"991076dde87ecb58b796d1e5","ref":"6179ed8efd0a6a7433bee24bc3e932b5ac437ca3","label":"6179ed8ef","scope":{"family":"infer","operators":["Relu"]}}}]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:13.394869+00', NULL, '2026-12-26 21:27:13.394869+00', '2026-12-26 21:27:13.501407+00');
INSERT INTO public.steps VALUES (45, 2, 'plan', 1, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:14.524349+00', NULL, '2026-12-26 21:27:14.362883+00', '2026-12-26 21:27:14.644309+00');
INSERT INTO public.steps VALUES (50, 3, 'quick', 0, 'done', '1.4.0', 'onnx-1.4.0', '[{"repro":"1fc7f5890ae3983a658a443c","action":"check","target":{"kind":"wheel","identity":"onnx-1.4.0","ref":"1.4.0","label":"1.4.0"}},{"repro":"1fc7f5890ae3983a658a443c","action":"check-full","target":{"kind":"wheel","identity":"onnx-1.4.0","ref":"1.4.0","label":"1.4.0"}},{"repro":"1fc7f5890ae3983a658a443c","action":"infer-strict","target":{"kind":"wheel","identity":"onnx-1.4.0","ref":"1.4.0","label":"1.4.0"}},{"repro":"1fc7f5890ae3983a658a443c","action":"infer-data-prop","target":{"kind":"wheel","identity":"onnx-1.4.0","ref":"1.4.0","label":"1.4.0"}}]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:18.042719+00', NULL, '2026-12-26 21:27:18.042719+00', '2026-12-26 21:27:18.166031+00');
INSERT INTO public.steps VALUES (53, 3, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:18.362136+00', NULL, '2026-12-26 21:27:18.362136+00', '2026-12-26 21:27:18.546071+00');
INSERT INTO public.steps VALUES (51, 3, 'quick', 0, 'done', 'ORT 1.20.1', 'onnxruntime-1.20.1', '[{"repro":"1fc7f5890ae3983a658a443c","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.20.1","ref":"1.20.1","label":"ORT 1.20.1"}},{"repro":"1fc7f5890ae3983a658a443c","action":"ort-run","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.20.1","ref":"1.20.1","label":"ORT 1.20.1"}}]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:18.098358+00', NULL, '2026-12-26 21:27:18.098358+00', '2026-12-26 21:27:18.191285+00');
INSERT INTO public.steps VALUES (52, 3, 'quick', 0, 'done', 'onnx 1.24.0', 'examiner-1-onnx-1.24.0', '[{"repro":"1fc7f5890ae3983a658a443c","action":"examine","target":{"kind":"helper","identity":"examiner-1-onnx-1.24.0","ref":"1.24.0","label":"onnx 1.24.0"}}]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:18.210316+00', NULL, '2026-12-26 21:27:18.210316+00', '2026-12-26 21:27:18.299211+00');
INSERT INTO public.steps VALUES (54, 3, 'quick', 0, 'done', '1.1.0', 'onnx-1.1.0', '[{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"wheel","identity":"onnx-1.1.0","ref":"1.1.0","label":"1.1.0"}}]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:18.66412+00', NULL, '2026-12-26 21:27:18.66412+00', '2026-12-26 21:27:18.719425+00');
INSERT INTO public.steps VALUES (55, 3, 'quick', 0, 'done', '1.2.0', 'onnx-1.2.0', '[{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"wheel","identity":"onnx-1.2.0","ref":"1.2.0","label":"1.2.0"}}]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:18.698011+00', NULL, '2026-12-26 21:27:18.698011+00', '2026-12-26 21:27:18.792951+00');
INSERT INTO public.steps VALUES (56, 3, 'quick', 0, 'done', '1.3.0', 'onnx-1.3.0', '[{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"wheel","identity":"onnx-1.3.0","ref":"1.3.0","label":"1.3.0"}}]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:18.845322+00', NULL, '2026-12-26 21:27:18.75487+00', '2026-12-26 21:27:18.906067+00');
INSERT INTO public.steps VALUES (58, 3, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:19.042761+00', NULL, '2026-12-26 21:27:19.042761+00', '2026-12-26 21:27:19.230011+00');
INSERT INTO public.steps VALUES (57, 3, 'quick', 0, 'done', '1.4.0', 'onnx-1.4.0', '[{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"wheel","identity":"onnx-1.4.0","ref":"1.4.0","label":"1.4.0"}}]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:18.874822+00', NULL, '2026-12-26 21:27:18.874822+00', '2026-12-26 21:27:18.939677+00');
INSERT INTO public.steps VALUES (59, 3, 'quick', 0, 'done', '760edb3da', 'e0abd9905c9795ddefabe225', '[{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"build","identity":"e0abd9905c9795ddefabe225","ref":"760edb3da4d4e8da6ae5fbf33034eec7974dee51","label":"760edb3da","scope":{"family":"infer","operators":["Relu"]}}}]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:19.34166+00', NULL, '2026-12-26 21:27:19.34166+00', '2026-12-26 21:27:19.453118+00');
INSERT INTO public.steps VALUES (60, 3, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:19.484332+00', NULL, '2026-12-26 21:27:19.484332+00', '2026-12-26 21:27:19.530405+00');
INSERT INTO public.steps VALUES (62, 3, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:19.723609+00', NULL, '2026-12-26 21:27:19.723609+00', '2026-12-26 21:27:19.81571+00');
INSERT INTO public.steps VALUES (64, 3, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:19.944947+00', NULL, '2026-12-26 21:27:19.944947+00', '2026-12-26 21:27:20.071499+00');
INSERT INTO public.steps VALUES (61, 3, 'quick', 0, 'done', '1.4.0', 'onnx-1.4.0', '[{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"wheel","identity":"onnx-1.4.0","ref":"1.4.0","label":"1.4.0"},"attempt":1},{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"wheel","identity":"onnx-1.4.0","ref":"1.4.0","label":"1.4.0"},"attempt":2},{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"wheel","identity":"onnx-1.4.0","ref":"1.4.0","label":"1.4.0"},"attempt":3}]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:19.556748+00', NULL, '2026-12-26 21:27:19.556748+00', '2026-12-26 21:27:19.647465+00');
INSERT INTO public.steps VALUES (63, 3, 'quick', 0, 'done', '470e29b0a', 'd084df8f9496521792eed8ac', '[{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"build","identity":"d084df8f9496521792eed8ac","ref":"470e29b0a1b9d99f260dc41c55afb462769a55ff","label":"470e29b0a","scope":{"family":"infer","operators":["Relu"]}}}]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:19.903344+00', NULL, '2026-12-26 21:27:19.856416+00', '2026-12-26 21:27:19.922805+00');
INSERT INTO public.steps VALUES (68, 3, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:20.447242+00', NULL, '2026-12-26 21:27:20.447242+00', '2026-12-26 21:27:20.505274+00');
INSERT INTO public.steps VALUES (72, 3, 'build', 0, 'done', '470e29b0a with a patch', '648d75d503bf2f72b81a30fa', '[{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"build","identity":"648d75d503bf2f72b81a30fa","ref":"470e29b0a1b9d99f260dc41c55afb462769a55ff","label":"470e29b0a with a patch","patch":"diff --git a/onnx/misc.cc b/onnx/misc.cc\nindex 3df21c9..d96ad38 100644\n--- a/onnx/misc.cc\n+++ b/onnx/misc.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  step(8);\n+  tidy();\n }\n","scope":{"family":"infer","operators":["Relu"]}}}]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:21.34219+00', NULL, '2026-12-26 21:27:21.34219+00', '2026-12-26 21:27:21.468559+00');
INSERT INTO public.steps VALUES (65, 3, 'quick', 0, 'done', '470e29b0a', 'd084df8f9496521792eed8ac', '[{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"build","identity":"d084df8f9496521792eed8ac","ref":"470e29b0a1b9d99f260dc41c55afb462769a55ff","label":"470e29b0a","scope":{"family":"infer","operators":["Relu"]}},"attempt":1},{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"build","identity":"d084df8f9496521792eed8ac","ref":"470e29b0a1b9d99f260dc41c55afb462769a55ff","label":"470e29b0a","scope":{"family":"infer","operators":["Relu"]}},"attempt":2},{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"build","identity":"d084df8f9496521792eed8ac","ref":"470e29b0a1b9d99f260dc41c55afb462769a55ff","label":"470e29b0a","scope":{"family":"infer","operators":["Relu"]}},"attempt":3}]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:20.187184+00', NULL, '2026-12-26 21:27:20.187184+00', '2026-12-26 21:27:20.274392+00');
INSERT INTO public.steps VALUES (69, 3, 'quick', 0, 'done', '470e29b0a', 'd084df8f9496521792eed8ac', '[{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"build","identity":"d084df8f9496521792eed8ac","ref":"470e29b0a1b9d99f260dc41c55afb462769a55ff","label":"470e29b0a","scope":{"family":"infer","operators":["Relu"]}},"options":{"again":"470e29b0a1b9d99f260dc41c55afb462769a55ff"}}]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:20.545624+00', NULL, '2026-12-26 21:27:20.545624+00', '2026-12-26 21:27:20.659028+00');
INSERT INTO public.steps VALUES (66, 3, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:20.29525+00', NULL, '2026-12-26 21:27:20.29525+00', '2026-12-26 21:27:20.363047+00');
INSERT INTO public.steps VALUES (67, 3, 'quick', 0, 'done', '470e29b0a', 'd084df8f9496521792eed8ac', '[{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"build","identity":"d084df8f9496521792eed8ac","ref":"470e29b0a1b9d99f260dc41c55afb462769a55ff","label":"470e29b0a","scope":{"family":"infer","operators":["Relu"]}},"options":{"trace":"1"}}]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:20.403897+00', NULL, '2026-12-26 21:27:20.403897+00', '2026-12-26 21:27:20.428093+00');
INSERT INTO public.steps VALUES (70, 3, 'quick', 0, 'done', '760edb3da', 'e0abd9905c9795ddefabe225', '[{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"build","identity":"e0abd9905c9795ddefabe225","ref":"760edb3da4d4e8da6ae5fbf33034eec7974dee51","label":"760edb3da","scope":{"family":"infer","operators":["Relu"]}},"options":{"again":"760edb3da4d4e8da6ae5fbf33034eec7974dee51"}}]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:20.61389+00', NULL, '2026-12-26 21:27:20.61389+00', '2026-12-26 21:27:20.767583+00');
INSERT INTO public.steps VALUES (74, 3, 'quick', 0, 'done', '470e29b0a with a patch', '67f6ea6439b6b8a5971aa778', '[{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"build","identity":"67f6ea6439b6b8a5971aa778","ref":"470e29b0a1b9d99f260dc41c55afb462769a55ff","label":"470e29b0a with a patch","patch":"diff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 37d0bd8..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(late);\n }\n","scope":{"family":"infer","operators":["Relu"]}}}]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:22.010333+00', NULL, '2026-12-26 21:27:21.89969+00', '2026-12-26 21:27:22.037862+00');
INSERT INTO public.steps VALUES (71, 3, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:20.92962+00', NULL, '2026-12-26 21:27:20.868645+00', '2026-12-26 21:27:21.220993+00');
INSERT INTO public.steps VALUES (73, 3, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:21.507312+00', NULL, '2026-12-26 21:27:21.507312+00', '2026-12-26 21:27:21.844247+00');
INSERT INTO public.steps VALUES (77, 4, 'quick', 1, 'done', '1a1671664', 'ad9c405afccfffe669334bf2', '[{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"build","identity":"ad9c405afccfffe669334bf2","ref":"1a1671664d503c5e629e4d9f8674e3cc976d20f1","label":"1a1671664","scope":{"family":"infer","operators":["Relu"]}}}]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:23.713438+00', NULL, '2026-12-26 21:27:23.713438+00', '2026-12-26 21:27:23.850414+00');
INSERT INTO public.steps VALUES (75, 3, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:22.087101+00', NULL, '2026-12-26 21:27:22.087101+00', '2026-12-26 21:27:22.429954+00');
INSERT INTO public.steps VALUES (76, 4, 'plan', 1, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:23.065967+00', NULL, '2026-12-26 21:27:22.603466+00', '2026-12-26 21:27:23.60227+00');
INSERT INTO public.steps VALUES (80, 3, 'quick', 0, 'done', 'ad1e061b8', '67f6ea6439b6b8a5971aa778', '[{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"build","identity":"67f6ea6439b6b8a5971aa778","ref":"ad1e061b82d2a5b9e2733842ddb79bae0b5e1d8f","label":"ad1e061b8","scope":{"family":"infer","operators":["Relu"]}},"options":{"again":"ad1e061b82d2a5b9e2733842ddb79bae0b5e1d8f"}}]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:27.842491+00', NULL, '2026-12-26 21:27:27.842491+00', '2026-12-26 21:27:28.036978+00');
INSERT INTO public.steps VALUES (78, 4, 'plan', 1, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:26.386135+00', NULL, '2026-12-26 21:27:24.032924+00', '2026-12-26 21:27:26.563601+00');
INSERT INTO public.steps VALUES (81, 3, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:28.224972+00', NULL, '2026-12-26 21:27:28.224972+00', '2026-12-26 21:27:28.680945+00');
INSERT INTO public.steps VALUES (79, 3, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:27.504912+00', NULL, '2026-12-26 21:27:27.203745+00', '2026-12-26 21:27:27.689379+00');
INSERT INTO public.steps VALUES (84, 6, 'plan', 0, 'failed', 'Plan', NULL, '[]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:29.732342+00', 'This needs ONNX Runtime''s source. Give --runtime-src PATH or URL[@REF], or set ONNX_BISECT_RUNTIME_SRC.', '2026-12-26 21:27:29.732342+00', '2026-12-26 21:27:30.026457+00');
INSERT INTO public.steps VALUES (83, 5, 'plan', 0, 'failed', 'Plan', NULL, '[]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:30.06838+00', 'The fake builder runs no programs.', '2026-12-26 21:27:29.557904+00', '2026-12-26 21:27:30.108567+00');
INSERT INTO public.steps VALUES (86, 8, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:28:32.785623+00', NULL, '2026-12-26 21:27:32.785623+00', '2026-12-26 21:27:33.025843+00');
INSERT INTO public.steps VALUES (82, 3, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:30.04899+00', NULL, '2026-12-26 21:27:29.346308+00', '2026-12-26 21:27:30.253004+00');
INSERT INTO public.steps VALUES (85, 7, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-90ff', NULL, '2026-12-26 21:28:30.221385+00', NULL, '2026-12-26 21:27:30.221385+00', '2026-12-26 21:27:30.63516+00');
INSERT INTO public.steps VALUES (87, 8, 'quick', 0, 'done', '1.14.0', 'onnx-1.14.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.14.0","ref":"1.14.0","label":"1.14.0"}}]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:28:33.365593+00', NULL, '2026-12-26 21:27:33.115656+00', '2026-12-26 21:27:34.053225+00');
INSERT INTO public.steps VALUES (88, 8, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:28:34.146073+00', NULL, '2026-12-26 21:27:34.146073+00', '2026-12-26 21:27:34.273539+00');
INSERT INTO public.steps VALUES (89, 9, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:28:34.617088+00', NULL, '2026-12-26 21:27:34.617088+00', '2026-12-26 21:27:34.717767+00');
INSERT INTO public.steps VALUES (91, 9, 'quick', 0, 'done', '1.10.1', 'onnx-1.10.1', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.10.1","ref":"1.10.1","label":"1.10.1"}}]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:28:36.577391+00', NULL, '2026-12-26 21:27:34.850922+00', '2026-12-26 21:27:36.81113+00');
INSERT INTO public.steps VALUES (98, 9, 'quick', 0, 'done', '1.15.0', 'onnx-1.15.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.15.0","ref":"1.15.0","label":"1.15.0"}}]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:28:40.894908+00', NULL, '2026-12-26 21:27:39.426358+00', '2026-12-26 21:27:41.03063+00');
INSERT INTO public.steps VALUES (100, 9, 'quick', 0, 'done', '1.16.1', 'onnx-1.16.1', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.16.1","ref":"1.16.1","label":"1.16.1"}}]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:28:41.117865+00', NULL, '2026-12-26 21:27:41.117865+00', '2026-12-26 21:27:41.811002+00');
INSERT INTO public.steps VALUES (99, 9, 'quick', 0, 'done', '1.16.0', 'onnx-1.16.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.16.0","ref":"1.16.0","label":"1.16.0"}}]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:28:41.073736+00', NULL, '2026-12-26 21:27:41.073736+00', '2026-12-26 21:27:41.84252+00');
INSERT INTO public.steps VALUES (101, 9, 'quick', 0, 'done', '1.16.2', 'onnx-1.16.2', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.16.2","ref":"1.16.2","label":"1.16.2"}}]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:28:42.013954+00', NULL, '2026-12-26 21:27:41.874088+00', '2026-12-26 21:27:42.870727+00');
INSERT INTO public.steps VALUES (102, 9, 'quick', 0, 'done', '1.17.0', 'onnx-1.17.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.17.0","ref":"1.17.0","label":"1.17.0"}}]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:28:42.034937+00', NULL, '2026-12-26 21:27:41.971673+00', '2026-12-26 21:27:42.757786+00');
INSERT INTO public.steps VALUES (103, 9, 'quick', 0, 'done', '1.18.0', 'onnx-1.18.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.18.0","ref":"1.18.0","label":"1.18.0"}}]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:28:43.195029+00', NULL, '2026-12-26 21:27:42.922025+00', '2026-12-26 21:27:43.837565+00');
INSERT INTO public.steps VALUES (104, 9, 'quick', 0, 'done', '1.19.0', 'onnx-1.19.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.19.0","ref":"1.19.0","label":"1.19.0"}}]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:28:43.199569+00', NULL, '2026-12-26 21:27:43.033698+00', '2026-12-26 21:27:43.96857+00');
INSERT INTO public.steps VALUES (105, 9, 'quick', 0, 'done', '1.19.1rc1', 'onnx-1.19.1rc1', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.19.1rc1","ref":"1.19.1rc1","label":"1.19.1rc1"}}]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:28:44.235924+00', NULL, '2026-12-26 21:27:43.921602+00', '2026-12-26 21:27:44.826168+00');
INSERT INTO public.steps VALUES (106, 9, 'quick', 0, 'done', '1.19.1', 'onnx-1.19.1', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.19.1","ref":"1.19.1","label":"1.19.1"}}]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:28:44.264928+00', NULL, '2026-12-26 21:27:44.041434+00', '2026-12-26 21:27:44.90986+00');
INSERT INTO public.steps VALUES (108, 9, 'quick', 0, 'done', '1.20.0rc2', 'onnx-1.20.0rc2', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.20.0rc2","ref":"1.20.0rc2","label":"1.20.0rc2"}}]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:28:45.337522+00', NULL, '2026-12-26 21:27:44.959437+00', '2026-12-26 21:27:45.752025+00');
INSERT INTO public.steps VALUES (107, 9, 'quick', 0, 'done', '1.20.0rc1', 'onnx-1.20.0rc1', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.20.0rc1","ref":"1.20.0rc1","label":"1.20.0rc1"}}]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:28:45.322818+00', NULL, '2026-12-26 21:27:44.86956+00', '2026-12-26 21:27:45.724456+00');
INSERT INTO public.steps VALUES (110, 9, 'quick', 0, 'done', '1.20.1rc1', 'onnx-1.20.1rc1', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.20.1rc1","ref":"1.20.1rc1","label":"1.20.1rc1"}}]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:28:46.398771+00', NULL, '2026-12-26 21:27:45.84291+00', '2026-12-26 21:27:46.673731+00');
INSERT INTO public.steps VALUES (112, 9, 'quick', 0, 'done', '1.21.0rc1', 'onnx-1.21.0rc1', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.21.0rc1","ref":"1.21.0rc1","label":"1.21.0rc1"}}]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:28:46.781926+00', NULL, '2026-12-26 21:27:46.781926+00', '2026-12-26 21:27:47.29739+00');
INSERT INTO public.steps VALUES (111, 9, 'quick', 0, 'done', '1.20.1', 'onnx-1.20.1', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.20.1","ref":"1.20.1","label":"1.20.1"}}]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:28:47.439745+00', NULL, '2026-12-26 21:27:46.713622+00', '2026-12-26 21:27:47.503944+00');
INSERT INTO public.steps VALUES (113, 9, 'quick', 0, 'done', '1.21.0rc2', 'onnx-1.21.0rc2', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.21.0rc2","ref":"1.21.0rc2","label":"1.21.0rc2"}}]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:28:47.455102+00', NULL, '2026-12-26 21:27:47.333485+00', '2026-12-26 21:27:47.851496+00');
INSERT INTO public.steps VALUES (114, 9, 'quick', 0, 'done', '1.21.0rc3', 'onnx-1.21.0rc3', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.21.0rc3","ref":"1.21.0rc3","label":"1.21.0rc3"}}]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:28:47.573445+00', NULL, '2026-12-26 21:27:47.573445+00', '2026-12-26 21:27:48.253673+00');
INSERT INTO public.steps VALUES (116, 9, 'quick', 0, 'done', '1.21.0', 'onnx-1.21.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.21.0","ref":"1.21.0","label":"1.21.0"}}]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:28:48.54576+00', NULL, '2026-12-26 21:27:48.301755+00', '2026-12-26 21:27:48.906473+00');
INSERT INTO public.steps VALUES (117, 9, 'quick', 0, 'done', '1.22.0rc1', 'onnx-1.22.0rc1', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.22.0rc1","ref":"1.22.0rc1","label":"1.22.0rc1"}}]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:28:48.658924+00', NULL, '2026-12-26 21:27:48.658924+00', '2026-12-26 21:27:49.287586+00');
INSERT INTO public.steps VALUES (118, 9, 'quick', 0, 'done', '1.22.0rc2', 'onnx-1.22.0rc2', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.22.0rc2","ref":"1.22.0rc2","label":"1.22.0rc2"}}]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:28:48.932988+00', NULL, '2026-12-26 21:27:48.932988+00', '2026-12-26 21:27:49.560889+00');
INSERT INTO public.steps VALUES (119, 9, 'quick', 0, 'done', '1.22.0', 'onnx-1.22.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.22.0","ref":"1.22.0","label":"1.22.0"}}]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:28:49.631536+00', NULL, '2026-12-26 21:27:49.361858+00', '2026-12-26 21:27:49.993938+00');
INSERT INTO public.steps VALUES (120, 9, 'quick', 0, 'done', '1.23.0rc1', 'onnx-1.23.0rc1', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.23.0rc1","ref":"1.23.0rc1","label":"1.23.0rc1"}}]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:28:49.640154+00', NULL, '2026-12-26 21:27:49.640154+00', '2026-12-26 21:27:50.38092+00');
INSERT INTO public.steps VALUES (121, 9, 'quick', 0, 'done', '1.23.0', 'onnx-1.23.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.23.0","ref":"1.23.0","label":"1.23.0"}}]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:28:50.665794+00', NULL, '2026-12-26 21:27:50.059802+00', '2026-12-26 21:27:50.85191+00');
INSERT INTO public.steps VALUES (122, 9, 'quick', 0, 'done', '1.23.1', 'onnx-1.23.1', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.23.1","ref":"1.23.1","label":"1.23.1"}}]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:28:50.695688+00', NULL, '2026-12-26 21:27:50.449849+00', '2026-12-26 21:27:51.385615+00');
INSERT INTO public.steps VALUES (123, 9, 'quick', 0, 'done', '1.23.2', 'onnx-1.23.2', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.23.2","ref":"1.23.2","label":"1.23.2"}}]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:28:50.88148+00', NULL, '2026-12-26 21:27:50.88148+00', '2026-12-26 21:27:51.688665+00');
INSERT INTO public.steps VALUES (124, 9, 'quick', 0, 'done', '1.24.0', 'onnx-1.24.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.24.0","ref":"1.24.0","label":"1.24.0"}}]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:28:51.738756+00', NULL, '2026-12-26 21:27:51.509716+00', '2026-12-26 21:27:52.388451+00');
INSERT INTO public.steps VALUES (90, 9, 'quick', 0, 'done', '1.10.0', 'onnx-1.10.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.10.0","ref":"1.10.0","label":"1.10.0"}}]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:28:36.556964+00', NULL, '2026-12-26 21:27:34.809701+00', '2026-12-26 21:27:36.733743+00');
INSERT INTO public.steps VALUES (126, 9, 'quick', 0, 'done', '1.14.0', 'onnx-1.14.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.14.0","ref":"1.14.0","label":"1.14.0"},"attempt":1},{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.14.0","ref":"1.14.0","label":"1.14.0"},"attempt":2},{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.14.0","ref":"1.14.0","label":"1.14.0"},"attempt":3}]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:28:53.882724+00', NULL, '2026-12-26 21:27:52.549768+00', '2026-12-26 21:27:54.022209+00');
INSERT INTO public.steps VALUES (92, 9, 'quick', 0, 'done', '1.10.2', 'onnx-1.10.2', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.10.2","ref":"1.10.2","label":"1.10.2"}}]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:28:37.635151+00', NULL, '2026-12-26 21:27:36.87758+00', '2026-12-26 21:27:37.846098+00');
INSERT INTO public.steps VALUES (93, 9, 'quick', 0, 'done', '1.11.0', 'onnx-1.11.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.11.0","ref":"1.11.0","label":"1.11.0"}}]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:28:37.657326+00', NULL, '2026-12-26 21:27:36.934703+00', '2026-12-26 21:27:38.017864+00');
INSERT INTO public.steps VALUES (94, 9, 'quick', 0, 'done', '1.12.0', 'onnx-1.12.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.12.0","ref":"1.12.0","label":"1.12.0"}}]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:28:37.89358+00', NULL, '2026-12-26 21:27:37.89358+00', '2026-12-26 21:27:38.626147+00');
INSERT INTO public.steps VALUES (95, 9, 'quick', 0, 'done', '1.13.0', 'onnx-1.13.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.13.0","ref":"1.13.0","label":"1.13.0"}}]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:28:38.725184+00', NULL, '2026-12-26 21:27:38.078512+00', '2026-12-26 21:27:38.870378+00');
INSERT INTO public.steps VALUES (96, 9, 'quick', 0, 'done', '1.13.1', 'onnx-1.13.1', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.13.1","ref":"1.13.1","label":"1.13.1"}}]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:28:38.733097+00', NULL, '2026-12-26 21:27:38.693935+00', '2026-12-26 21:27:39.350045+00');
INSERT INTO public.steps VALUES (97, 9, 'quick', 0, 'done', '1.14.1', 'onnx-1.14.1', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.14.1","ref":"1.14.1","label":"1.14.1"}}]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:28:40.880073+00', NULL, '2026-12-26 21:27:38.973934+00', '2026-12-26 21:27:40.933207+00');
INSERT INTO public.steps VALUES (109, 9, 'quick', 0, 'done', '1.20.0', 'onnx-1.20.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.20.0","ref":"1.20.0","label":"1.20.0"}}]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:28:46.384998+00', NULL, '2026-12-26 21:27:45.771892+00', '2026-12-26 21:27:46.609201+00');
INSERT INTO public.steps VALUES (115, 9, 'quick', 0, 'done', '1.21.0rc4', 'onnx-1.21.0rc4', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.21.0rc4","ref":"1.21.0rc4","label":"1.21.0rc4"}}]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:28:48.510462+00', NULL, '2026-12-26 21:27:47.886979+00', '2026-12-26 21:27:48.594827+00');
INSERT INTO public.steps VALUES (127, 9, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:28:54.090449+00', NULL, '2026-12-26 21:27:54.090449+00', '2026-12-26 21:27:54.199157+00');
INSERT INTO public.steps VALUES (125, 9, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:28:52.443886+00', NULL, '2026-12-26 21:27:52.443886+00', '2026-12-26 21:27:52.486875+00');
INSERT INTO public.steps VALUES (131, 9, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:29:07.889524+00', NULL, '2026-12-26 21:28:07.889524+00', '2026-12-26 21:28:08.025314+00');
INSERT INTO public.steps VALUES (128, 9, 'quick', 0, 'done', '1.14.0', 'onnx-1.14.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"reduce","target":{"kind":"wheel","identity":"onnx-1.14.0","ref":"1.14.0","label":"1.14.0"},"options":{"task":"{\"action\":\"infer\",\"witnesses\":[{\"kind\":\"wheel\",\"identity\":\"onnx-1.14.0\",\"ref\":\"1.14.0\",\"label\":\"1.14.0\"},{\"kind\":\"wheel\",\"identity\":\"onnx-1.14.1\",\"ref\":\"1.14.1\",\"label\":\"1.14.1\"}],\"has_fix\":true}"}}]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:29:06.509476+00', NULL, '2026-12-26 21:27:54.253385+00', '2026-12-26 21:28:06.614094+00');
INSERT INTO public.steps VALUES (129, 9, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:29:06.729018+00', NULL, '2026-12-26 21:28:06.729018+00', '2026-12-26 21:28:06.897954+00');
INSERT INTO public.steps VALUES (133, 10, 'quick', 0, 'done', '1.17.0', 'onnx-1.17.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"check","target":{"kind":"wheel","identity":"onnx-1.17.0","ref":"1.17.0","label":"1.17.0"}},{"repro":"25de65bfe52fe7aa67092750","action":"check-full","target":{"kind":"wheel","identity":"onnx-1.17.0","ref":"1.17.0","label":"1.17.0"}},{"repro":"25de65bfe52fe7aa67092750","action":"infer-strict","target":{"kind":"wheel","identity":"onnx-1.17.0","ref":"1.17.0","label":"1.17.0"}},{"repro":"25de65bfe52fe7aa67092750","action":"infer-data-prop","target":{"kind":"wheel","identity":"onnx-1.17.0","ref":"1.17.0","label":"1.17.0"}}]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:29:11.89653+00', NULL, '2026-12-26 21:28:08.730443+00', '2026-12-26 21:28:12.081893+00');
INSERT INTO public.steps VALUES (130, 9, 'quick', 0, 'done', '1.14.0', 'onnx-1.14.0', '[{"repro":"d90ff98f52e47267d4349358","action":"infer","target":{"kind":"wheel","identity":"onnx-1.14.0","ref":"1.14.0","label":"1.14.0"}}]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:29:07.572006+00', NULL, '2026-12-26 21:28:06.989596+00', '2026-12-26 21:28:07.808573+00');
INSERT INTO public.steps VALUES (132, 10, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:29:08.370343+00', NULL, '2026-12-26 21:28:08.370343+00', '2026-12-26 21:28:08.553579+00');
INSERT INTO public.steps VALUES (135, 10, 'quick', 0, 'done', 'onnx 1.24.0', 'examiner-1-onnx-1.24.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"examine","target":{"kind":"helper","identity":"examiner-1-onnx-1.24.0","ref":"1.24.0","label":"onnx 1.24.0"}}]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:29:12.952676+00', NULL, '2026-12-26 21:28:12.172752+00', '2026-12-26 21:28:13.320712+00');
INSERT INTO public.steps VALUES (134, 10, 'quick', 0, 'done', 'ORT 1.20.1', 'onnxruntime-1.20.1', '[{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.20.1","ref":"1.20.1","label":"ORT 1.20.1"}},{"repro":"25de65bfe52fe7aa67092750","action":"ort-run","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.20.1","ref":"1.20.1","label":"ORT 1.20.1"}}]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:29:11.911429+00', NULL, '2026-12-26 21:28:08.800954+00', '2026-12-26 21:28:12.593066+00');
INSERT INTO public.steps VALUES (136, 10, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:29:13.370839+00', NULL, '2026-12-26 21:28:13.370839+00', '2026-12-26 21:28:13.435552+00');
INSERT INTO public.steps VALUES (137, 11, 'runtime', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:29:13.973732+00', NULL, '2026-12-26 21:28:13.59496+00', '2026-12-26 21:28:14.871945+00');
INSERT INTO public.steps VALUES (138, 11, 'quick', 0, 'done', '1.16.1', 'onnx-1.16.1', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"wheel","identity":"onnx-1.16.1","ref":"1.16.1","label":"1.16.1"}},{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"wheel","identity":"onnx-1.16.1","ref":"1.16.1","label":"1.16.1"}}]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:29:16.082282+00', NULL, '2026-12-26 21:28:14.917639+00', '2026-12-26 21:28:16.719321+00');
INSERT INTO public.steps VALUES (140, 11, 'runtime', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:29:21.328325+00', NULL, '2026-12-26 21:28:16.756292+00', '2026-12-26 21:28:21.947811+00');
INSERT INTO public.steps VALUES (139, 11, 'quick', 0, 'done', '1.17.0', 'onnx-1.17.0', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"wheel","identity":"onnx-1.17.0","ref":"1.17.0","label":"1.17.0"}},{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"wheel","identity":"onnx-1.17.0","ref":"1.17.0","label":"1.17.0"}}]', NULL, 1, 'host-22304-349a', NULL, '2026-12-26 21:29:16.093329+00', NULL, '2026-12-26 21:28:14.95588+00', '2026-12-26 21:28:16.67023+00');
INSERT INTO public.steps VALUES (144, 12, 'quick', 0, 'done', 'onnx 1.24.0', 'examiner-1-onnx-1.24.0', '[{"repro":"34183f295791fb8f126edf8b","action":"examine","target":{"kind":"helper","identity":"examiner-1-onnx-1.24.0","ref":"1.24.0","label":"onnx 1.24.0"}}]', NULL, 1, 'host-22304-e1fc', NULL, '2026-12-26 21:29:23.408123+00', NULL, '2026-12-26 21:28:23.408123+00', '2026-12-26 21:28:23.431988+00');
INSERT INTO public.steps VALUES (141, 12, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-e1fc', NULL, '2026-12-26 21:29:23.141166+00', NULL, '2026-12-26 21:28:23.141166+00', '2026-12-26 21:28:23.234892+00');
INSERT INTO public.steps VALUES (143, 12, 'quick', 0, 'done', 'ORT 1.20.1', 'onnxruntime-1.20.1', '[{"repro":"34183f295791fb8f126edf8b","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.20.1","ref":"1.20.1","label":"ORT 1.20.1"}},{"repro":"34183f295791fb8f126edf8b","action":"ort-run","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.20.1","ref":"1.20.1","label":"ORT 1.20.1"}}]', NULL, 1, 'host-22304-e1fc', NULL, '2026-12-26 21:29:23.326026+00', NULL, '2026-12-26 21:28:23.326026+00', '2026-12-26 21:28:23.364419+00');
INSERT INTO public.steps VALUES (149, 12, 'quick', 0, 'done', '1.4.0', 'onnx-1.4.0', '[{"repro":"34183f295791fb8f126edf8b","action":"infer","target":{"kind":"wheel","identity":"onnx-1.4.0","ref":"1.4.0","label":"1.4.0"}}]', NULL, 1, 'host-22304-e1fc', NULL, '2026-12-26 21:29:23.663453+00', NULL, '2026-12-26 21:28:23.663453+00', '2026-12-26 21:28:23.706059+00');
INSERT INTO public.steps VALUES (142, 12, 'quick', 0, 'done', '1.4.0', 'onnx-1.4.0', '[{"repro":"34183f295791fb8f126edf8b","action":"check","target":{"kind":"wheel","identity":"onnx-1.4.0","ref":"1.4.0","label":"1.4.0"}},{"repro":"34183f295791fb8f126edf8b","action":"check-full","target":{"kind":"wheel","identity":"onnx-1.4.0","ref":"1.4.0","label":"1.4.0"}},{"repro":"34183f295791fb8f126edf8b","action":"infer-strict","target":{"kind":"wheel","identity":"onnx-1.4.0","ref":"1.4.0","label":"1.4.0"}},{"repro":"34183f295791fb8f126edf8b","action":"infer-data-prop","target":{"kind":"wheel","identity":"onnx-1.4.0","ref":"1.4.0","label":"1.4.0"}}]', NULL, 1, 'host-22304-e1fc', NULL, '2026-12-26 21:29:23.300904+00', NULL, '2026-12-26 21:28:23.280359+00', '2026-12-26 21:28:23.392118+00');
INSERT INTO public.steps VALUES (145, 12, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-e1fc', NULL, '2026-12-26 21:29:23.459062+00', NULL, '2026-12-26 21:28:23.459062+00', '2026-12-26 21:28:23.501172+00');
INSERT INTO public.steps VALUES (147, 12, 'quick', 0, 'done', '1.2.0', 'onnx-1.2.0', '[{"repro":"34183f295791fb8f126edf8b","action":"infer","target":{"kind":"wheel","identity":"onnx-1.2.0","ref":"1.2.0","label":"1.2.0"}}]', NULL, 1, 'host-22304-e1fc', NULL, '2026-12-26 21:29:23.567317+00', NULL, '2026-12-26 21:28:23.567317+00', '2026-12-26 21:28:23.606055+00');
INSERT INTO public.steps VALUES (146, 12, 'quick', 0, 'done', '1.1.0', 'onnx-1.1.0', '[{"repro":"34183f295791fb8f126edf8b","action":"infer","target":{"kind":"wheel","identity":"onnx-1.1.0","ref":"1.1.0","label":"1.1.0"}}]', NULL, 1, 'host-22304-e1fc', NULL, '2026-12-26 21:29:23.540506+00', NULL, '2026-12-26 21:28:23.540506+00', '2026-12-26 21:28:23.620046+00');
INSERT INTO public.steps VALUES (150, 12, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-22304-e1fc', NULL, '2026-12-26 21:29:23.731263+00', NULL, '2026-12-26 21:28:23.731263+00', '2026-12-26 21:28:23.771687+00');
INSERT INTO public.steps VALUES (148, 12, 'quick', 0, 'done', '1.3.0', 'onnx-1.3.0', '[{"repro":"34183f295791fb8f126edf8b","action":"infer","target":{"kind":"wheel","identity":"onnx-1.3.0","ref":"1.3.0","label":"1.3.0"}}]', NULL, 1, 'host-22304-e1fc', NULL, '2026-12-26 21:29:23.629702+00', NULL, '2026-12-26 21:28:23.629702+00', '2026-12-26 21:28:23.67318+00');
INSERT INTO public.steps VALUES (151, 12, 'build', 0, 'queued', '760edb3da', 'cdb814c9383bbc9e4c139dc5', '[{"repro":"34183f295791fb8f126edf8b","action":"infer","target":{"kind":"build","identity":"cdb814c9383bbc9e4c139dc5","ref":"760edb3da4d4e8da6ae5fbf33034eec7974dee51","label":"760edb3da","flavour":"asan","scope":{"family":"infer","operators":["Relu"]}}}]', NULL, 0, 'host-22304-e1fc', NULL, '2026-12-26 21:28:24.05513+00', NULL, '2026-12-26 21:28:23.815462+00', NULL);
INSERT INTO public.steps VALUES (152, 13, 'plan', 0, 'queued', 'Plan', NULL, '[]', NULL, 0, NULL, NULL, '2026-12-26 21:28:24.652342+00', NULL, NULL, NULL);
INSERT INTO public.steps VALUES (153, 14, 'plan', 0, 'cancelled', 'Plan', NULL, '[]', NULL, 0, NULL, NULL, '2026-12-26 21:28:25.053788+00', NULL, NULL, '2026-12-26 21:28:25.088022+00');


--
-- Data for Name: timers; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.timers VALUES ('tidy', '2026-12-26 21:37:06.24742+00', '{}');
INSERT INTO public.timers VALUES ('watch', '2026-12-26 22:27:06.303483+00', '{}');
INSERT INTO public.timers VALUES ('slack', '2026-12-26 21:27:29.103114+00', '{}');


--
-- Data for Name: tokens; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tokens VALUES (1, 'ci', '24095fc219e6ebf6fb3a6369ec1fab60869a7dd2d9079b4067c6f0a6115d4e36', 'read', '2026-12-26 21:28:26.799315+00', NULL);


--
-- Data for Name: uploads; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.uploads VALUES ('712fae847525753b24523b4f', '947c06c58d36a7b4ab78c74f', 'model.onnxtxt', '8530bcce4020c97b934c155aa51b0905b76d9c1d580917b5fd27b73ffe44cca2', 97, NULL, NULL, '2026-12-26 21:27:07.494995+00');
INSERT INTO public.uploads VALUES ('31b5147548754a885aacc697', '1fc7f5890ae3983a658a443c', 'late.onnxtxt', '45d418645201c869936f46224d9f73bf86dcd9110e126a791c2f2d30c461ae30', 95, NULL, NULL, '2026-12-26 21:27:17.683862+00');
INSERT INTO public.uploads VALUES ('309040facc72fa77c0e6abe5', '25de65bfe52fe7aa67092750', 'crashing.onnxtxt', '742f261123d9541730c96dd05683d093664c9818c8f691b71e71fe90f033c5cd', 289, NULL, NULL, '2026-12-26 21:27:32.499336+00');
INSERT INTO public.uploads VALUES ('d406ead5ee006d996ae86894', '34183f295791fb8f126edf8b', 'waiting.onnxtxt', '6ba18b1fa5d3bd655d97fbdd6ad9bf728d1bf3cb6f9c8c334cc8c3f6dd869626', 101, NULL, NULL, '2026-12-26 21:28:23.052612+00');
INSERT INTO public.uploads VALUES ('3db4abe899197584afe88fd4', '5d4afcdd26b6751336d02211', 'unplanned.onnxtxt', 'a0264f6f305c1d8dda6bbc4db60c96424650926fb0d02e4aa2a750c039cb1560', 105, NULL, NULL, '2026-12-26 21:28:24.603049+00');
INSERT INTO public.uploads VALUES ('00555e5ed44ae82db98b1b6d', 'f6fa1a094bf37f054686b5db', 'cancelled.onnxtxt', 'c07248992a67d92de4d36e42c059ead34a39e44b4e24468ba0fa9fbabcc35925', 105, NULL, NULL, '2026-12-26 21:28:25.034253+00');


--
-- Data for Name: workers; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Name: builds_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.builds_id_seq', 12, true);


--
-- Name: candidates_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.candidates_id_seq', 6, true);


--
-- Name: events_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.events_id_seq', 194, true);


--
-- Name: findings_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.findings_id_seq', 3, true);


--
-- Name: job_runs_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.job_runs_id_seq', 139, true);


--
-- Name: jobs_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.jobs_id_seq', 14, true);


--
-- Name: notices_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.notices_id_seq', 3, true);


--
-- Name: repros_number_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.repros_number_seq', 7, true);


--
-- Name: steps_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.steps_id_seq', 153, true);


--
-- Name: tokens_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.tokens_id_seq', 1, true);


--
-- Name: alembic_version alembic_version_pkc; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);


--
-- Name: builds pk_builds; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.builds
    ADD CONSTRAINT pk_builds PRIMARY KEY (id);


--
-- Name: candidates pk_candidates; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.candidates
    ADD CONSTRAINT pk_candidates PRIMARY KEY (id);


--
-- Name: events pk_events; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT pk_events PRIMARY KEY (id);


--
-- Name: findings pk_findings; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.findings
    ADD CONSTRAINT pk_findings PRIMARY KEY (id);


--
-- Name: job_runs pk_job_runs; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.job_runs
    ADD CONSTRAINT pk_job_runs PRIMARY KEY (id);


--
-- Name: jobs pk_jobs; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT pk_jobs PRIMARY KEY (id);


--
-- Name: notices pk_notices; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.notices
    ADD CONSTRAINT pk_notices PRIMARY KEY (id);


--
-- Name: observations pk_observations; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.observations
    ADD CONSTRAINT pk_observations PRIMARY KEY (key);


--
-- Name: repro_operators pk_repro_operators; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.repro_operators
    ADD CONSTRAINT pk_repro_operators PRIMARY KEY (operator, repro_id);


--
-- Name: repros pk_repros; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.repros
    ADD CONSTRAINT pk_repros PRIMARY KEY (number);


--
-- Name: retractions pk_retractions; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.retractions
    ADD CONSTRAINT pk_retractions PRIMARY KEY (key);


--
-- Name: steps pk_steps; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.steps
    ADD CONSTRAINT pk_steps PRIMARY KEY (id);


--
-- Name: timers pk_timers; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.timers
    ADD CONSTRAINT pk_timers PRIMARY KEY (name);


--
-- Name: tokens pk_tokens; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT pk_tokens PRIMARY KEY (id);


--
-- Name: uploads pk_uploads; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.uploads
    ADD CONSTRAINT pk_uploads PRIMARY KEY (id);


--
-- Name: workers pk_workers; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.workers
    ADD CONSTRAINT pk_workers PRIMARY KEY (name, queue);


--
-- Name: builds uq_builds_identity; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.builds
    ADD CONSTRAINT uq_builds_identity UNIQUE (identity);


--
-- Name: candidates uq_candidates_topic_branch; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.candidates
    ADD CONSTRAINT uq_candidates_topic_branch UNIQUE (topic, branch);


--
-- Name: job_runs uq_job_runs_key_job_id; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.job_runs
    ADD CONSTRAINT uq_job_runs_key_job_id UNIQUE (key, job_id);


--
-- Name: jobs uq_jobs_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT uq_jobs_key UNIQUE (key);


--
-- Name: notices uq_notices_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.notices
    ADD CONSTRAINT uq_notices_key UNIQUE (key);


--
-- Name: repros uq_repros_id; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.repros
    ADD CONSTRAINT uq_repros_id UNIQUE (id);


--
-- Name: steps uq_steps_building; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.steps
    ADD CONSTRAINT uq_steps_building UNIQUE (building);


--
-- Name: tokens uq_tokens_name; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT uq_tokens_name UNIQUE (name);


--
-- Name: tokens uq_tokens_sha256; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT uq_tokens_sha256 UNIQUE (sha256);


--
-- Name: ix_builds_outcome; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_builds_outcome ON public.builds USING btree (outcome);


--
-- Name: ix_candidates_branch_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_candidates_branch_id ON public.candidates USING btree (branch, id);


--
-- Name: ix_candidates_decision_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_candidates_decision_id ON public.candidates USING btree (decision, id);


--
-- Name: ix_candidates_finding_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_candidates_finding_id ON public.candidates USING btree (finding_id);


--
-- Name: ix_candidates_job_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_candidates_job_id ON public.candidates USING btree (job_id);


--
-- Name: ix_candidates_repro_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_candidates_repro_id ON public.candidates USING btree (repro_id);


--
-- Name: ix_events_job_id_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_events_job_id_id ON public.events USING btree (job_id, id);


--
-- Name: ix_findings_after_fix; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_findings_after_fix ON public.findings USING btree (after_fix);


--
-- Name: ix_findings_current_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_findings_current_id ON public.findings USING btree (current, id);


--
-- Name: ix_findings_current_status_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_findings_current_status_id ON public.findings USING btree (current, status, id);


--
-- Name: ix_findings_fix_commit; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_findings_fix_commit ON public.findings USING btree (fix_commit);


--
-- Name: ix_findings_job_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_findings_job_id ON public.findings USING btree (job_id);


--
-- Name: ix_findings_repro_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_findings_repro_id ON public.findings USING btree (repro_id);


--
-- Name: ix_findings_topic; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_findings_topic ON public.findings USING btree (topic);


--
-- Name: ix_job_runs_job_id_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_job_runs_job_id_id ON public.job_runs USING btree (job_id, id);


--
-- Name: ix_jobs_finding_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_jobs_finding_id ON public.jobs USING btree (finding_id);


--
-- Name: ix_jobs_kind_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_jobs_kind_id ON public.jobs USING btree (kind, id);


--
-- Name: ix_jobs_kind_state_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_jobs_kind_state_id ON public.jobs USING btree (kind, state, id);


--
-- Name: ix_jobs_repro_id_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_jobs_repro_id_id ON public.jobs USING btree (repro_id, id);


--
-- Name: ix_jobs_state_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_jobs_state_id ON public.jobs USING btree (state, id);


--
-- Name: ix_notices_finding_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_notices_finding_id ON public.notices USING btree (finding_id);


--
-- Name: ix_notices_state_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_notices_state_id ON public.notices USING btree (state, id);


--
-- Name: ix_steps_job_id_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_steps_job_id_id ON public.steps USING btree (job_id, id);


--
-- Name: ix_steps_state_queue_priority_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_steps_state_queue_priority_id ON public.steps USING btree (state, queue, priority, id);


--
-- Name: ix_uploads_repro_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_uploads_repro_id ON public.uploads USING btree (repro_id);


--
-- Name: candidates fk_candidates_finding_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.candidates
    ADD CONSTRAINT fk_candidates_finding_id FOREIGN KEY (finding_id) REFERENCES public.findings(id);


--
-- Name: candidates fk_candidates_job_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.candidates
    ADD CONSTRAINT fk_candidates_job_id FOREIGN KEY (job_id) REFERENCES public.jobs(id);


--
-- Name: candidates fk_candidates_repro_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.candidates
    ADD CONSTRAINT fk_candidates_repro_id FOREIGN KEY (repro_id) REFERENCES public.repros(id);


--
-- Name: events fk_events_job_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT fk_events_job_id FOREIGN KEY (job_id) REFERENCES public.jobs(id);


--
-- Name: findings fk_findings_job_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.findings
    ADD CONSTRAINT fk_findings_job_id FOREIGN KEY (job_id) REFERENCES public.jobs(id);


--
-- Name: findings fk_findings_repro_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.findings
    ADD CONSTRAINT fk_findings_repro_id FOREIGN KEY (repro_id) REFERENCES public.repros(id);


--
-- Name: job_runs fk_job_runs_job_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.job_runs
    ADD CONSTRAINT fk_job_runs_job_id FOREIGN KEY (job_id) REFERENCES public.jobs(id);


--
-- Name: jobs fk_jobs_repro_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT fk_jobs_repro_id FOREIGN KEY (repro_id) REFERENCES public.repros(id);


--
-- Name: notices fk_notices_finding_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.notices
    ADD CONSTRAINT fk_notices_finding_id FOREIGN KEY (finding_id) REFERENCES public.findings(id);


--
-- Name: repro_operators fk_repro_operators_repro_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.repro_operators
    ADD CONSTRAINT fk_repro_operators_repro_id FOREIGN KEY (repro_id) REFERENCES public.repros(id);


--
-- Name: retractions fk_retractions_key; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.retractions
    ADD CONSTRAINT fk_retractions_key FOREIGN KEY (key) REFERENCES public.observations(key);


--
-- Name: steps fk_steps_job_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.steps
    ADD CONSTRAINT fk_steps_job_id FOREIGN KEY (job_id) REFERENCES public.jobs(id);


--
-- Name: uploads fk_uploads_repro_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.uploads
    ADD CONSTRAINT fk_uploads_repro_id FOREIGN KEY (repro_id) REFERENCES public.repros(id);


--
-- PostgreSQL database dump complete
--
