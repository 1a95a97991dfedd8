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

INSERT INTO public.builds VALUES (12, '7d109be51dd5366b597a855b', '{"kind":"build","identity":"7d109be51dd5366b597a855b","ref":"c538254800067dfdc935823045d57fd6a56df3ec","label":"c53825480","scope":{"family":"infer","operators":["Relu"]}}', 'build', 'c53825480', 'unbuildable', 'onnx/shape_inference/infer.cc:2:3: error: planted', 372, 0, 0, 'host-20837-6282', '2026-12-26 21:36:56.701036+00', '2026-12-26 21:36:56.699337+00');
INSERT INTO public.builds VALUES (5, 'e97d0b92e53e85c4bbc863a4', '{"kind":"build","identity":"e97d0b92e53e85c4bbc863a4","ref":"fbb231ca176afaaa74845868d16be72821852210","label":"fbb231ca1 with a patch","patch":"diff --git a/onnx/misc.cc b/onnx/misc.cc\nindex 3df21c9..ac02233 100644\n--- a/onnx/misc.cc\n+++ b/onnx/misc.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  step(8);\n+  step(9);\n }\n","scope":{"family":"infer","operators":["Relu"]}}', 'build', 'fbb231ca1 with a patch', 'built', NULL, 472, 0, 0, 'host-20837-6282', '2026-12-26 21:36:35.214928+00', '2026-12-26 21:36:35.202288+00');
INSERT INTO public.builds VALUES (6, '67f6ea6439b6b8a5971aa778', '{"kind":"build","identity":"67f6ea6439b6b8a5971aa778","ref":"fbb231ca176afaaa74845868d16be72821852210","label":"fbb231ca1 with a patch","patch":"diff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 77623c6..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(all);\n }\n","scope":{"family":"infer","operators":["Relu"]}}', 'build', 'fbb231ca1 with a patch', 'built', NULL, 530, 0, 0, 'host-20837-6282', '2026-12-26 21:36:36.12187+00', '2026-12-26 21:36:36.117942+00');
INSERT INTO public.builds VALUES (9, 'a8d0b9595d031783194f601f', '{"kind":"build","identity":"a8d0b9595d031783194f601f","ref":"bac9635b14fbc7554d917b0106e2c25fff749d59","label":"bac9635b1","scope":{"family":"infer","operators":["Relu"]}}', 'build', 'bac9635b1', 'built', NULL, 282, 0, 4, 'host-20837-6282', '2026-12-26 21:36:43.331071+00', '2026-12-26 21:36:50.307047+00');
INSERT INTO public.builds VALUES (7, 'ad9c405afccfffe669334bf2', '{"kind":"build","identity":"ad9c405afccfffe669334bf2","ref":"b82370a165347ae8d0d7b8bfccd4d9a39a5bc8a5","label":"b82370a16","scope":{"family":"infer","operators":["Relu"]}}', 'build', 'b82370a16', 'built', NULL, 282, 0, 3, 'host-20837-6282', '2026-12-26 21:36:36.888254+00', '2026-12-26 21:36:40.52153+00');
INSERT INTO public.builds VALUES (8, '991076dde87ecb58b796d1e5', '{"kind":"build","identity":"991076dde87ecb58b796d1e5","ref":"6179ed8efd0a6a7433bee24bc3e932b5ac437ca3","label":"6179ed8ef","scope":{"family":"infer","operators":["Relu"]}}', 'build', '6179ed8ef', 'built', NULL, 282, 0, 1, 'host-20837-6282', '2026-12-26 21:36:39.608142+00', '2026-12-26 21:36:40.621739+00');
INSERT INTO public.builds VALUES (3, '697c3ac2999fb38f92949d48', '{"kind":"build","identity":"697c3ac2999fb38f92949d48","ref":"fbb231ca176afaaa74845868d16be72821852210","label":"fbb231ca1","scope":{"family":"infer","operators":["Relu"]}}', 'build', 'fbb231ca1', 'built', NULL, 282, 0, 3, 'host-20837-6282', '2026-12-26 21:36:33.031434+00', '2026-12-26 21:36:42.529504+00');
INSERT INTO public.builds VALUES (10, '00d0ec8f9f424f2fa4c7f49d', '{"kind":"build","identity":"00d0ec8f9f424f2fa4c7f49d","ref":"6b77508cd3de7f1be6a068cbb7263b3bfcd48d6a","label":"6b77508cd with a patch","patch":"diff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 77623c6..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(all);\n }\n","scope":{"family":"infer","operators":["Relu"],"changed":["onnx/shape_inference/infer.cc"]}}', 'build', '6b77508cd with a patch', 'built', NULL, 561, 0, 0, 'host-20837-6282', '2026-12-26 21:36:43.533516+00', '2026-12-26 21:36:43.52026+00');
INSERT INTO public.builds VALUES (1, 'e0abd9905c9795ddefabe225', '{"kind":"build","identity":"e0abd9905c9795ddefabe225","ref":"ceb30acb2fc0b1edbf602965da67f25c888b43a0","label":"ceb30acb2","scope":{"family":"infer","operators":["Relu"]}}', 'build', 'ceb30acb2', 'built', NULL, 282, 0, 2, 'host-20837-6282', '2026-12-26 21:36:30.844523+00', '2026-12-26 21:36:50.349582+00');
INSERT INTO public.builds VALUES (11, '648d75d503bf2f72b81a30fa', '{"kind":"build","identity":"648d75d503bf2f72b81a30fa","ref":"72f5fd1a7cb73ee9f5fa1687d3ebfaa47ed435c4","label":"72f5fd1a7 with a patch","patch":"diff --git a/onnx/misc.cc b/onnx/misc.cc\nindex ac02233..d96ad38 100644\n--- a/onnx/misc.cc\n+++ b/onnx/misc.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  step(9);\n+  tidy();\n }\n","scope":{"family":"infer","operators":["Relu"]}}', 'build', '72f5fd1a7 with a patch', 'built', NULL, 471, 0, 0, 'host-20837-6282', '2026-12-26 21:36:51.49826+00', '2026-12-26 21:36:51.491269+00');
INSERT INTO public.builds VALUES (2, 'e88284af7bd78d2151a94117', '{"kind":"build","identity":"e88284af7bd78d2151a94117","ref":"9c2272dae4b8925b23e125f6c50f9f549f5674c6","label":"9c2272dae","scope":{"family":"infer","operators":["Relu"]}}', 'build', '9c2272dae', 'built', NULL, 282, 0, 3, 'host-20837-6282', '2026-12-26 21:36:31.574649+00', '2026-12-26 21:36:53.52638+00');
INSERT INTO public.builds VALUES (4, '7380a22e4b4b14cd9f4950e9', '{"kind":"build","identity":"7380a22e4b4b14cd9f4950e9","ref":"fb121d5ab68fa5ae8bdd5b3cc32b8f46ff94e8ae","label":"fb121d5ab","scope":{"family":"infer","operators":["Relu"]}}', 'build', 'fb121d5ab', 'built', NULL, 282, 0, 3, 'host-20837-6282', '2026-12-26 21:36:33.523321+00', '2026-12-26 21:36:55.628361+00');


--
-- Data for Name: candidates; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.candidates VALUES (1, 'ab8e2ce81dc3780e0827455c', '947c06c58d36a7b4ab78c74f', 1, 2, '1.5', 'already_fixed', 'clear', NULL, '{"branch":"1.5","state":"already_fixed","commit":"bac9635b14fbc7554d917b0106e2c25fff749d59","label":"bac9635b1","reason":"The model passes. fb121d5ab brought the fix: the branch descends from it.","fails":false,"runtimes":[],"carrier":{"id":"fb121d5ab68fa5ae8bdd5b3cc32b8f46ff94e8ae","label":"fb121d5ab","subject":"Change 9 (#9)","date":"2023-11-14","url":null,"pull_request":9,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]},"recognised_by":"ancestry","method":null,"picks":[],"other_repros_checked":0,"commands":[],"patch":null,"runtime_patch":null,"pull_request":null,"conflicts":[],"breaks":[]}', '2026-12-26 21:36:44.032718+00', '2026-12-26 21:36:44.030361+00');
INSERT INTO public.candidates VALUES (2, 'ab8e2ce81dc3780e0827455c', '947c06c58d36a7b4ab78c74f', 1, 2, '1.4', 'already_fixed', 'clear', NULL, '{"branch":"1.4","state":"already_fixed","commit":"cdd4ec8c82acc721a9fddd9e44beb818fd5b4ec6","label":"cdd4ec8c8","reason":"The model passes. fb121d5ab brought the fix: the branch descends from it.","fails":false,"runtimes":[],"carrier":{"id":"fb121d5ab68fa5ae8bdd5b3cc32b8f46ff94e8ae","label":"fb121d5ab","subject":"Change 9 (#9)","date":"2023-11-14","url":null,"pull_request":9,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]},"recognised_by":"ancestry","method":null,"picks":[],"other_repros_checked":0,"commands":[],"patch":null,"runtime_patch":null,"pull_request":null,"conflicts":[],"breaks":[]}', '2026-12-26 21:36:44.081783+00', '2026-12-26 21:36:44.080074+00');
INSERT INTO public.candidates VALUES (3, 'ab8e2ce81dc3780e0827455c', '947c06c58d36a7b4ab78c74f', 1, 2, '1.3', 'needs_pick', 'dismissed', 'Too old.', '{"branch":"1.3","state":"needs_pick","commit":"6b77508cd3de7f1be6a068cbb7263b3bfcd48d6a","label":"6b77508cd","reason":"The model fails. The fix''s minimal patch applies, builds and mends it.","fails":true,"runtimes":[],"carrier":null,"recognised_by":null,"method":"minimal_patch","picks":[],"other_repros_checked":0,"commands":["git switch -c backport-1.3 6b77508cd3de7f1be6a068cbb7263b3bfcd48d6a","git am 1.3.patch"],"patch":"From 0000000000000000000000000000000000000000 Mon Sep 17 00:00:00 2001\nFrom: onnx-bisect <onnx-bisect@localhost>\nDate: Tue, 14 Nov 2023 00:00:00 +0000\nSubject: [PATCH] Change 9 (#9)\n\nThe fewest hunks of fb121d5ab68fa5ae8bdd5b3cc32b8f46ff94e8ae that mend the failure.\n---\n onnx/shape_inference/infer.cc | 1 -\n 1 file changed, 1 deletion(-)\n\ndiff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 77623c6..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(all);\n }\n","runtime_patch":"diff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 77623c6..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(all);\n }\n","pull_request":"# [1.3] Change 9 (\\#9)\n\nThe fewest hunks of `fb121d5ab` Change 9 (\\#9) (2023-11-14) that mend this model; the whole may mend more.\n\nOn `6b77508cd`, `infer` fails for `model.onnxtxt`:\n\n```\nSIGSEGV in infer\n  onnx::infer at onnx/shape_inference/infer.cc:2\n```\n\nWith this change the branch builds and the failure is gone. ONNX''s own tests were not run.\n","conflicts":[],"breaks":[]}', '2026-12-26 21:36:44.123609+00', '2026-12-26 21:36:45.088903+00');
INSERT INTO public.candidates VALUES (5, '09d91aebbc32b0bed582a06c', '1fc7f5890ae3983a658a443c', 2, 4, '1.4', 'not_affected', 'clear', NULL, '{"branch":"1.4","state":"not_affected","commit":"cdd4ec8c82acc721a9fddd9e44beb818fd5b4ec6","label":"cdd4ec8c8","reason":"The model passes, without the fix.","fails":false,"runtimes":[],"carrier":null,"recognised_by":null,"method":null,"picks":[],"other_repros_checked":0,"commands":[],"patch":null,"runtime_patch":null,"pull_request":null,"conflicts":[],"breaks":[]}', '2026-12-26 21:36:54.795755+00', '2026-12-26 21:36:54.793798+00');
INSERT INTO public.candidates VALUES (4, '09d91aebbc32b0bed582a06c', '1fc7f5890ae3983a658a443c', 2, 4, '1.5', 'needs_pick', 'clear', 'Its finding was marked as wrong: Not this commit.', '{"branch":"1.5","state":"needs_pick","commit":"bac9635b14fbc7554d917b0106e2c25fff749d59","label":"bac9635b1","reason":"The model fails. The fix applies, builds and mends it.","fails":true,"runtimes":[],"carrier":null,"recognised_by":null,"method":"commit","picks":[{"id":"ceb30acb2fc0b1edbf602965da67f25c888b43a0","label":"ceb30acb2","subject":"Mend it (#9)","date":"2023-11-14","url":null,"pull_request":9,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]}],"other_repros_checked":1,"commands":["git switch -c backport-1.5 bac9635b14fbc7554d917b0106e2c25fff749d59","git cherry-pick -x ceb30acb2fc0b1edbf602965da67f25c888b43a0"],"patch":"From 0000000000000000000000000000000000000000 Mon Sep 17 00:00:00 2001\nFrom: onnx-bisect tests <tests@localhost>\nDate: Tue, 14 Nov 2023 22:13:34 +0000\nSubject: [PATCH] Mend it (#9)\n\n(cherry picked from commit ceb30acb2fc0b1edbf602965da67f25c888b43a0)\n---\n onnx/misc.cc                  | 2 +-\n onnx/shape_inference/infer.cc | 1 -\n 2 files changed, 1 insertion(+), 2 deletions(-)\n\ndiff --git a/onnx/misc.cc b/onnx/misc.cc\nindex ac02233..d96ad38 100644\n--- a/onnx/misc.cc\n+++ b/onnx/misc.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  step(9);\n+  tidy();\n }\ndiff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 37d0bd8..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(late);\n }\n","runtime_patch":"diff --git a/onnx/misc.cc b/onnx/misc.cc\nindex ac02233..d96ad38 100644\n--- a/onnx/misc.cc\n+++ b/onnx/misc.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  step(9);\n+  tidy();\n }\ndiff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 37d0bd8..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(late);\n }\n","pull_request":"# [1.5] Mend it (\\#9)\n\nCherry-picks:\n\n- `ceb30acb2` Mend it (\\#9) (2023-11-14)\n\nOn `bac9635b1`, `infer` fails for `late.onnxtxt`:\n\n```\nSIGSEGV in infer\n  onnx::infer at onnx/shape_inference/infer.cc:2\n```\n\nWith this change the branch builds and the failure is gone. Of 1 other stored repro, none is worse off. ONNX''s own tests were not run.\n","conflicts":[],"breaks":[]}', '2026-12-26 21:36:54.786169+00', '2026-12-26 21:36:55.29577+00');
INSERT INTO public.candidates VALUES (6, '09d91aebbc32b0bed582a06c', '1fc7f5890ae3983a658a443c', 2, 4, '1.3', 'needs_pick', 'clear', 'Its finding was marked as wrong: Not this commit.', '{"branch":"1.3","state":"needs_pick","commit":"6b77508cd3de7f1be6a068cbb7263b3bfcd48d6a","label":"6b77508cd","reason":"The model fails. With 3 earlier commits, the fix applies, builds and mends it.","fails":true,"runtimes":[],"carrier":null,"recognised_by":null,"method":"with_earlier_commits","picks":[{"id":"c538254800067dfdc935823045d57fd6a56df3ec","label":"c53825480","subject":"Change 7 (#7)","date":"2023-11-14","url":null,"pull_request":7,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]},{"id":"fbb231ca176afaaa74845868d16be72821852210","label":"fbb231ca1","subject":"Change 8 (#8)","date":"2023-11-14","url":null,"pull_request":8,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]},{"id":"fb121d5ab68fa5ae8bdd5b3cc32b8f46ff94e8ae","label":"fb121d5ab","subject":"Change 9 (#9)","date":"2023-11-14","url":null,"pull_request":9,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]},{"id":"ceb30acb2fc0b1edbf602965da67f25c888b43a0","label":"ceb30acb2","subject":"Mend it (#9)","date":"2023-11-14","url":null,"pull_request":9,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]}],"other_repros_checked":1,"commands":["git switch -c backport-1.3 6b77508cd3de7f1be6a068cbb7263b3bfcd48d6a","git cherry-pick -x c538254800067dfdc935823045d57fd6a56df3ec fbb231ca176afaaa74845868d16be72821852210 fb121d5ab68fa5ae8bdd5b3cc32b8f46ff94e8ae ceb30acb2fc0b1edbf602965da67f25c888b43a0"],"patch":"From 0000000000000000000000000000000000000000 Mon Sep 17 00:00:00 2001\nFrom: onnx-bisect tests <tests@localhost>\nDate: Tue, 14 Nov 2023 22:13:28 +0000\nSubject: [PATCH 1/4] Change 7 (#7)\n\n(cherry picked from commit c538254800067dfdc935823045d57fd6a56df3ec)\n---\n onnx/misc.cc                  | 2 +-\n onnx/shape_inference/infer.cc | 2 +-\n 2 files changed, 2 insertions(+), 2 deletions(-)\n\ndiff --git a/onnx/misc.cc b/onnx/misc.cc\nindex d05c1fa..04997c6 100644\n--- a/onnx/misc.cc\n+++ b/onnx/misc.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  step(5);\n+  step(7);\n }\ndiff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 77623c6..941a720 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  crash(all);\n+  #error\n }\n\nFrom 0000000000000000000000000000000000000000 Mon Sep 17 00:00:00 2001\nFrom: onnx-bisect tests <tests@localhost>\nDate: Tue, 14 Nov 2023 22:13:29 +0000\nSubject: [PATCH 2/4] Change 8 (#8)\n\n(cherry picked from commit fbb231ca176afaaa74845868d16be72821852210)\n---\n onnx/misc.cc                  | 2 +-\n onnx/shape_inference/infer.cc | 2 +-\n 2 files changed, 2 insertions(+), 2 deletions(-)\n\ndiff --git a/onnx/misc.cc b/onnx/misc.cc\nindex 04997c6..3df21c9 100644\n--- a/onnx/misc.cc\n+++ b/onnx/misc.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  step(7);\n+  step(8);\n }\ndiff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 941a720..77623c6 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  #error\n+  crash(all);\n }\n\nFrom 0000000000000000000000000000000000000000 Mon Sep 17 00:00:00 2001\nFrom: onnx-bisect tests <tests@localhost>\nDate: Tue, 14 Nov 2023 22:13:30 +0000\nSubject: [PATCH 3/4] Change 9 (#9)\n\n(cherry picked from commit fb121d5ab68fa5ae8bdd5b3cc32b8f46ff94e8ae)\n---\n onnx/misc.cc                  | 2 +-\n onnx/shape_inference/infer.cc | 1 -\n 2 files changed, 1 insertion(+), 2 deletions(-)\n\ndiff --git a/onnx/misc.cc b/onnx/misc.cc\nindex 3df21c9..ac02233 100644\n--- a/onnx/misc.cc\n+++ b/onnx/misc.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  step(8);\n+  step(9);\n }\ndiff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 77623c6..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(all);\n }\n\nFrom 0000000000000000000000000000000000000000 Mon Sep 17 00:00:00 2001\nFrom: onnx-bisect tests <tests@localhost>\nDate: Tue, 14 Nov 2023 22:13:34 +0000\nSubject: [PATCH 4/4] Mend it (#9)\n\n(cherry picked from commit ceb30acb2fc0b1edbf602965da67f25c888b43a0)\n---\n onnx/misc.cc | 2 +-\n 1 file changed, 1 insertion(+), 1 deletion(-)\n\ndiff --git a/onnx/misc.cc b/onnx/misc.cc\nindex ac02233..d96ad38 100644\n--- a/onnx/misc.cc\n+++ b/onnx/misc.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  step(9);\n+  tidy();\n }\n","runtime_patch":"diff --git a/onnx/misc.cc b/onnx/misc.cc\nindex d05c1fa..d96ad38 100644\n--- a/onnx/misc.cc\n+++ b/onnx/misc.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  step(5);\n+  tidy();\n }\ndiff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 77623c6..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(all);\n }\n","pull_request":"# [1.3] Mend it (\\#9)\n\nCherry-picks:\n\n- `c53825480` Change 7 (\\#7) (2023-11-14)\n- `fbb231ca1` Change 8 (\\#8) (2023-11-14)\n- `fb121d5ab` Change 9 (\\#9) (2023-11-14)\n- `ceb30acb2` Mend it (\\#9) (2023-11-14)\n\nOn `6b77508cd`, `infer` fails for `late.onnxtxt`:\n\n```\nSIGSEGV in infer\n  onnx::infer at onnx/shape_inference/infer.cc:2\n```\n\nWith this change the branch builds and the failure is gone. Of 1 other stored repro, none is worse off. ONNX''s own tests were not run.\n","conflicts":[],"breaks":[]}', '2026-12-26 21:36:54.805773+00', '2026-12-26 21:36:55.29577+00');


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.events VALUES (1, 1, 'state', 'Queued.', '2026-12-26 21:36:28.329334+00');
INSERT INTO public.events VALUES (2, 1, 'state', 'Running.', '2026-12-26 21:36:28.428007+00');
INSERT INTO public.events VALUES (3, 1, 'progress', 'Running every layer', '2026-12-26 21:36:29.200402+00');
INSERT INTO public.events VALUES (4, 1, 'step', 'ORT 1.20.1: 2 ok', '2026-12-26 21:36:29.45032+00');
INSERT INTO public.events VALUES (5, 1, 'step', '1.5.0: 4 ok', '2026-12-26 21:36:29.606082+00');
INSERT INTO public.events VALUES (6, 1, 'step', 'onnx 1.24.0: ok', '2026-12-26 21:36:29.643529+00');
INSERT INTO public.events VALUES (7, 1, 'progress', 'Running infer on 5 releases of ONNX', '2026-12-26 21:36:29.955669+00');
INSERT INTO public.events VALUES (8, 1, 'step', '1.2.0: crash', '2026-12-26 21:36:30.148074+00');
INSERT INTO public.events VALUES (9, 1, 'step', '1.3.0: crash', '2026-12-26 21:36:30.206235+00');
INSERT INTO public.events VALUES (10, 1, 'step', '1.1.0: ok', '2026-12-26 21:36:30.231107+00');
INSERT INTO public.events VALUES (11, 1, 'step', '1.4.0: ok', '2026-12-26 21:36:30.414499+00');
INSERT INTO public.events VALUES (12, 1, 'step', '1.5.0: ok', '2026-12-26 21:36:30.484998+00');
INSERT INTO public.events VALUES (13, 1, 'progress', 'Trying main, ceb30acb2', '2026-12-26 21:36:30.66204+00');
INSERT INTO public.events VALUES (14, 1, 'step', 'ceb30acb2: building', '2026-12-26 21:36:30.706325+00');
INSERT INTO public.events VALUES (15, 1, 'step', 'ceb30acb2: ok', '2026-12-26 21:36:30.90257+00');
INSERT INTO public.events VALUES (16, 1, 'progress', 'Measuring flakiness', '2026-12-26 21:36:31.182191+00');
INSERT INTO public.events VALUES (17, 1, 'step', '1.3.0: 3 crash', '2026-12-26 21:36:31.26+00');
INSERT INTO public.events VALUES (18, 1, 'progress', 'Trying 9c2272dae', '2026-12-26 21:36:31.440834+00');
INSERT INTO public.events VALUES (19, 1, 'step', '9c2272dae: building', '2026-12-26 21:36:31.493672+00');
INSERT INTO public.events VALUES (20, 1, 'step', '9c2272dae: crash', '2026-12-26 21:36:31.62764+00');
INSERT INTO public.events VALUES (21, 1, 'progress', 'Measuring flakiness', '2026-12-26 21:36:31.867684+00');
INSERT INTO public.events VALUES (22, 1, 'step', '9c2272dae: 3 crash', '2026-12-26 21:36:32.066649+00');
INSERT INTO public.events VALUES (23, 1, 'progress', 'Tracing the failure', '2026-12-26 21:36:32.326289+00');
INSERT INTO public.events VALUES (24, 1, 'step', '9c2272dae: crash', '2026-12-26 21:36:32.402557+00');
INSERT INTO public.events VALUES (25, 1, 'progress', 'Looking for the fix: fbb231ca1', '2026-12-26 21:36:32.866814+00');
INSERT INTO public.events VALUES (26, 1, 'step', 'fbb231ca1: building', '2026-12-26 21:36:32.950989+00');
INSERT INTO public.events VALUES (27, 1, 'step', 'fbb231ca1: crash', '2026-12-26 21:36:33.114876+00');
INSERT INTO public.events VALUES (28, 1, 'progress', 'Looking for the fix: fb121d5ab', '2026-12-26 21:36:33.402324+00');
INSERT INTO public.events VALUES (29, 1, 'step', 'fb121d5ab: building', '2026-12-26 21:36:33.460842+00');
INSERT INTO public.events VALUES (30, 1, 'step', 'fb121d5ab: ok', '2026-12-26 21:36:33.553567+00');
INSERT INTO public.events VALUES (31, 1, 'progress', 'Confirming on fbb231ca1 and fb121d5ab', '2026-12-26 21:36:33.763516+00');
INSERT INTO public.events VALUES (32, 1, 'step', 'fbb231ca1: crash', '2026-12-26 21:36:33.939803+00');
INSERT INTO public.events VALUES (33, 1, 'step', 'fb121d5ab: ok', '2026-12-26 21:36:33.97204+00');
INSERT INTO public.events VALUES (34, 1, 'progress', 'Tracing the failure', '2026-12-26 21:36:34.215964+00');
INSERT INTO public.events VALUES (35, 1, 'step', 'fbb231ca1: crash', '2026-12-26 21:36:34.364063+00');
INSERT INTO public.events VALUES (36, 1, 'progress', 'Shrinking the fix: try 1 of at most 60, with 1 hunk', '2026-12-26 21:36:34.914491+00');
INSERT INTO public.events VALUES (37, 1, 'step', 'fbb231ca1 with a patch: building', '2026-12-26 21:36:35.034649+00');
INSERT INTO public.events VALUES (38, 1, 'step', 'fbb231ca1 with a patch: crash', '2026-12-26 21:36:35.289609+00');
INSERT INTO public.events VALUES (39, 1, 'progress', 'Shrinking the fix: try 3 of at most 60, with 1 hunk', '2026-12-26 21:36:35.880018+00');
INSERT INTO public.events VALUES (40, 1, 'step', 'fbb231ca1 with a patch: building', '2026-12-26 21:36:35.953976+00');
INSERT INTO public.events VALUES (41, 1, 'step', 'fbb231ca1 with a patch: ok', '2026-12-26 21:36:36.207553+00');
INSERT INTO public.events VALUES (42, 1, 'progress', 'Trying b82370a16', '2026-12-26 21:36:36.75156+00');
INSERT INTO public.events VALUES (43, 1, 'step', 'b82370a16: building', '2026-12-26 21:36:36.811976+00');
INSERT INTO public.events VALUES (44, 1, 'step', 'b82370a16: crash', '2026-12-26 21:36:36.938116+00');
INSERT INTO public.events VALUES (45, 1, 'progress', 'Measuring flakiness', '2026-12-26 21:36:37.249101+00');
INSERT INTO public.events VALUES (46, 1, 'step', 'b82370a16: 3 crash', '2026-12-26 21:36:37.627222+00');
INSERT INTO public.events VALUES (47, 1, 'progress', 'Tracing the failure', '2026-12-26 21:36:38.270249+00');
INSERT INTO public.events VALUES (48, 1, 'step', 'b82370a16: crash', '2026-12-26 21:36:38.528981+00');
INSERT INTO public.events VALUES (49, 1, 'progress', 'Looking for the first failure: 6179ed8ef', '2026-12-26 21:36:39.395857+00');
INSERT INTO public.events VALUES (50, 1, 'step', '6179ed8ef: building', '2026-12-26 21:36:39.502383+00');
INSERT INTO public.events VALUES (51, 1, 'step', '6179ed8ef: ok', '2026-12-26 21:36:39.751316+00');
INSERT INTO public.events VALUES (52, 1, 'progress', 'Confirming on b82370a16 and 6179ed8ef', '2026-12-26 21:36:40.41403+00');
INSERT INTO public.events VALUES (53, 1, 'step', 'b82370a16: crash', '2026-12-26 21:36:40.735211+00');
INSERT INTO public.events VALUES (54, 1, 'step', '6179ed8ef: ok', '2026-12-26 21:36:40.828513+00');
INSERT INTO public.events VALUES (55, 1, 'state', 'A bug in ONNX: infer crashes (SIGSEGV) in ONNX 1.2.0 and 1.3.0; fixed in ONNX 1.4.0 by fb121d5ab.', '2026-12-26 21:36:41.702734+00');
INSERT INTO public.events VALUES (56, 2, 'state', 'Queued.', '2026-12-26 21:36:41.918567+00');
INSERT INTO public.events VALUES (57, 2, 'state', 'Running.', '2026-12-26 21:36:42.082088+00');
INSERT INTO public.events VALUES (58, 2, 'progress', 'Measuring flakiness', '2026-12-26 21:36:42.406214+00');
INSERT INTO public.events VALUES (59, 2, 'step', 'fbb231ca1: 3 crash', '2026-12-26 21:36:42.607738+00');
INSERT INTO public.events VALUES (60, 2, 'progress', 'Trying the branch 1.5', '2026-12-26 21:36:43.181673+00');
INSERT INTO public.events VALUES (61, 2, 'step', 'bac9635b1: building', '2026-12-26 21:36:43.269328+00');
INSERT INTO public.events VALUES (62, 2, 'step', 'bac9635b1: ok', '2026-12-26 21:36:43.377163+00');
INSERT INTO public.events VALUES (63, 2, 'step', '6b77508cd with a patch: building', '2026-12-26 21:36:43.427666+00');
INSERT INTO public.events VALUES (64, 2, 'step', '6b77508cd with a patch: ok', '2026-12-26 21:36:43.600326+00');
INSERT INTO public.events VALUES (65, 2, 'state', 'The fix in fb121d5ab. 1.5, 1.4: already fixed; 1.3: needs the pick.', '2026-12-26 21:36:44.007952+00');
INSERT INTO public.events VALUES (66, 3, 'state', 'Queued.', '2026-12-26 21:36:46.055543+00');
INSERT INTO public.events VALUES (67, 3, 'state', 'Running.', '2026-12-26 21:36:46.106463+00');
INSERT INTO public.events VALUES (68, 3, 'progress', 'Running every layer', '2026-12-26 21:36:46.318806+00');
INSERT INTO public.events VALUES (69, 3, 'step', '1.5.0: 2 ok, 2 crash', '2026-12-26 21:36:46.710766+00');
INSERT INTO public.events VALUES (70, 3, 'step', 'ORT 1.20.1: 2 ok', '2026-12-26 21:36:46.751315+00');
INSERT INTO public.events VALUES (71, 3, 'step', 'onnx 1.24.0: ok', '2026-12-26 21:36:46.922115+00');
INSERT INTO public.events VALUES (72, 3, 'progress', 'Running infer on 5 releases of ONNX', '2026-12-26 21:36:47.208397+00');
INSERT INTO public.events VALUES (73, 3, 'step', '1.1.0: ok', '2026-12-26 21:36:47.341793+00');
INSERT INTO public.events VALUES (74, 3, 'step', '1.2.0: crash', '2026-12-26 21:36:47.409279+00');
INSERT INTO public.events VALUES (75, 3, 'step', '1.3.0: crash', '2026-12-26 21:36:47.601601+00');
INSERT INTO public.events VALUES (76, 3, 'step', '1.4.0: ok', '2026-12-26 21:36:47.677461+00');
INSERT INTO public.events VALUES (77, 3, 'step', '1.5.0: crash', '2026-12-26 21:36:47.778251+00');
INSERT INTO public.events VALUES (78, 3, 'progress', 'Trying main, ceb30acb2', '2026-12-26 21:36:48.110342+00');
INSERT INTO public.events VALUES (79, 3, 'step', 'ceb30acb2: ok', '2026-12-26 21:36:48.297698+00');
INSERT INTO public.events VALUES (80, 3, 'progress', 'Measuring flakiness', '2026-12-26 21:36:48.54688+00');
INSERT INTO public.events VALUES (81, 3, 'step', '1.5.0: 3 crash', '2026-12-26 21:36:48.749957+00');
INSERT INTO public.events VALUES (82, 3, 'progress', 'Trying 72f5fd1a7', '2026-12-26 21:36:49.018549+00');
INSERT INTO public.events VALUES (83, 3, 'step', '72f5fd1a7: crash', '2026-12-26 21:36:49.163893+00');
INSERT INTO public.events VALUES (84, 3, 'progress', 'Measuring flakiness', '2026-12-26 21:36:49.381103+00');
INSERT INTO public.events VALUES (85, 3, 'step', '72f5fd1a7: 3 crash', '2026-12-26 21:36:49.534491+00');
INSERT INTO public.events VALUES (86, 3, 'progress', 'Tracing the failure', '2026-12-26 21:36:49.715545+00');
INSERT INTO public.events VALUES (87, 3, 'step', '72f5fd1a7: crash', '2026-12-26 21:36:49.918141+00');
INSERT INTO public.events VALUES (88, 3, 'progress', 'Confirming on 72f5fd1a7 and ceb30acb2', '2026-12-26 21:36:50.252292+00');
INSERT INTO public.events VALUES (89, 3, 'step', '72f5fd1a7: crash', '2026-12-26 21:36:50.447295+00');
INSERT INTO public.events VALUES (90, 3, 'step', 'ceb30acb2: ok', '2026-12-26 21:36:50.514745+00');
INSERT INTO public.events VALUES (91, 3, 'progress', 'Shrinking the fix: try 1 of at most 60, with 1 hunk', '2026-12-26 21:36:51.192021+00');
INSERT INTO public.events VALUES (92, 3, 'step', '72f5fd1a7 with a patch: building', '2026-12-26 21:36:51.354113+00');
INSERT INTO public.events VALUES (93, 3, 'step', '72f5fd1a7 with a patch: crash', '2026-12-26 21:36:51.542601+00');
INSERT INTO public.events VALUES (94, 3, 'progress', 'Shrinking the fix: try 3 of at most 60, with 1 hunk', '2026-12-26 21:36:52.094461+00');
INSERT INTO public.events VALUES (95, 3, 'step', '72f5fd1a7 with a patch: ok', '2026-12-26 21:36:52.290694+00');
INSERT INTO public.events VALUES (96, 3, 'state', 'A bug in ONNX: infer crashes (SIGSEGV) in ONNX 1.5.0; fixed by ceb30acb2.', '2026-12-26 21:36:52.685696+00');
INSERT INTO public.events VALUES (97, 4, 'state', 'Queued.', '2026-12-26 21:36:52.770274+00');
INSERT INTO public.events VALUES (98, 4, 'state', 'Running.', '2026-12-26 21:36:52.82608+00');
INSERT INTO public.events VALUES (99, 4, 'progress', 'Trying the branch 1.3', '2026-12-26 21:36:53.485772+00');
INSERT INTO public.events VALUES (100, 4, 'step', '6b77508cd: crash', '2026-12-26 21:36:53.599423+00');
INSERT INTO public.events VALUES (101, 4, 'state', 'The fix in ceb30acb2. 1.4: not affected; 1.5, 1.3: needs the pick.', '2026-12-26 21:36:54.776555+00');
INSERT INTO public.events VALUES (102, 3, 'state', 'The answer was marked as wrong: Not this commit.', '2026-12-26 21:36:55.341702+00');
INSERT INTO public.events VALUES (103, 3, 'state', 'Running.', '2026-12-26 21:36:55.380373+00');
INSERT INTO public.events VALUES (104, 3, 'progress', 'Confirming on 72f5fd1a7 and fb121d5ab', '2026-12-26 21:36:55.570571+00');
INSERT INTO public.events VALUES (105, 3, 'step', 'fb121d5ab: ok', '2026-12-26 21:36:55.712007+00');
INSERT INTO public.events VALUES (106, 3, 'state', 'A bug in ONNX: infer crashes (SIGSEGV) in ONNX 1.5.0; brought in by 72f5fd1a7, and no fix was found.', '2026-12-26 21:36:55.897773+00');
INSERT INTO public.events VALUES (107, 3, 'state', 'The run on 1.1.0 was marked as wrong: The machine was broken.', '2026-12-26 21:36:56.027125+00');
INSERT INTO public.events VALUES (108, 3, 'state', 'Running.', '2026-12-26 21:36:56.05852+00');
INSERT INTO public.events VALUES (109, 5, 'state', 'Queued.', '2026-12-26 21:36:56.062196+00');
INSERT INTO public.events VALUES (110, 5, 'state', 'Running.', '2026-12-26 21:36:56.116727+00');
INSERT INTO public.events VALUES (111, 6, 'state', 'Queued.', '2026-12-26 21:36:56.119532+00');
INSERT INTO public.events VALUES (112, 6, 'state', 'Running.', '2026-12-26 21:36:56.236171+00');
INSERT INTO public.events VALUES (113, 7, 'state', 'Queued.', '2026-12-26 21:36:56.340922+00');
INSERT INTO public.events VALUES (114, 6, 'state', 'This needs ONNX Runtime''s source. Give --runtime-src PATH or URL[@REF], or set ONNX_BISECT_RUNTIME_SRC.', '2026-12-26 21:36:56.406027+00');
INSERT INTO public.events VALUES (115, 7, 'state', 'Running.', '2026-12-26 21:36:56.443099+00');
INSERT INTO public.events VALUES (116, 3, 'state', 'A bug in ONNX: infer crashes (SIGSEGV) in ONNX 1.5.0; brought in by 72f5fd1a7, and no fix was found.', '2026-12-26 21:36:56.485835+00');
INSERT INTO public.events VALUES (117, 5, 'state', 'The fake builder runs no programs.', '2026-12-26 21:36:56.548359+00');
INSERT INTO public.events VALUES (118, 7, 'progress', 'Trying infer on c53825480', '2026-12-26 21:36:56.64219+00');
INSERT INTO public.events VALUES (119, 7, 'step', 'c53825480: building', '2026-12-26 21:36:56.674676+00');
INSERT INTO public.events VALUES (120, 7, 'step', 'c53825480: unbuildable', '2026-12-26 21:36:56.714737+00');
INSERT INTO public.events VALUES (121, 7, 'state', 'infer on ONNX c53825480: does not build.', '2026-12-26 21:36:56.776098+00');
INSERT INTO public.events VALUES (122, 8, 'state', 'Queued.', '2026-12-26 21:36:57.917613+00');
INSERT INTO public.events VALUES (123, 8, 'state', 'Running.', '2026-12-26 21:36:57.98214+00');
INSERT INTO public.events VALUES (124, 8, 'progress', 'Trying infer on 1.14.0', '2026-12-26 21:36:58.13005+00');
INSERT INTO public.events VALUES (125, 8, 'step', '1.14.0: crash', '2026-12-26 21:36:58.825491+00');
INSERT INTO public.events VALUES (126, 8, 'state', 'infer on ONNX 1.14.0: crashes.', '2026-12-26 21:36:58.936029+00');
INSERT INTO public.events VALUES (127, 9, 'state', 'Queued.', '2026-12-26 21:36:59.073299+00');
INSERT INTO public.events VALUES (128, 9, 'state', 'Running.', '2026-12-26 21:36:59.10845+00');
INSERT INTO public.events VALUES (129, 9, 'progress', 'Trying convert:99 on 1.17.0', '2026-12-26 21:36:59.161754+00');
INSERT INTO public.events VALUES (130, 9, 'step', '1.17.0: error', '2026-12-26 21:36:59.679004+00');
INSERT INTO public.events VALUES (131, 9, 'state', 'convert:99 on ONNX 1.17.0: error.', '2026-12-26 21:36:59.877228+00');
INSERT INTO public.events VALUES (132, 10, 'state', 'Queued.', '2026-12-26 21:36:59.947634+00');
INSERT INTO public.events VALUES (133, 10, 'state', 'Running.', '2026-12-26 21:37:00.011057+00');
INSERT INTO public.events VALUES (134, 10, 'progress', 'Running every layer', '2026-12-26 21:37:00.119674+00');
INSERT INTO public.events VALUES (135, 10, 'step', 'ORT 1.32.0: 2 ok', '2026-12-26 21:37:03.65975+00');
INSERT INTO public.events VALUES (136, 10, 'step', '1.24.0: 4 ok', '2026-12-26 21:37:04.238224+00');
INSERT INTO public.events VALUES (137, 10, 'step', 'onnx 1.24.0: ok', '2026-12-26 21:37:05.122682+00');
INSERT INTO public.events VALUES (138, 10, 'progress', 'Running ort-load on 36 releases of ONNX Runtime', '2026-12-26 21:37:05.24816+00');
INSERT INTO public.events VALUES (139, 10, 'step', 'ORT 1.15.0: crash', '2026-12-26 21:37:05.826292+00');
INSERT INTO public.events VALUES (140, 10, 'step', 'ORT 1.15.1: crash', '2026-12-26 21:37:05.96694+00');
INSERT INTO public.events VALUES (141, 10, 'step', 'ORT 1.16.0: ok', '2026-12-26 21:37:06.343954+00');
INSERT INTO public.events VALUES (142, 10, 'step', 'ORT 1.16.1: ok', '2026-12-26 21:37:06.59579+00');
INSERT INTO public.events VALUES (143, 10, 'step', 'ORT 1.16.2: ok', '2026-12-26 21:37:06.910436+00');
INSERT INTO public.events VALUES (144, 10, 'step', 'ORT 1.16.3: ok', '2026-12-26 21:37:07.176659+00');
INSERT INTO public.events VALUES (145, 10, 'step', 'ORT 1.17.0: ok', '2026-12-26 21:37:07.44718+00');
INSERT INTO public.events VALUES (146, 10, 'step', 'ORT 1.17.1: ok', '2026-12-26 21:37:07.882442+00');
INSERT INTO public.events VALUES (147, 10, 'step', 'ORT 1.17.3: ok', '2026-12-26 21:37:08.195602+00');
INSERT INTO public.events VALUES (148, 10, 'step', 'ORT 1.18.0: ok', '2026-12-26 21:37:08.670834+00');
INSERT INTO public.events VALUES (149, 10, 'step', 'ORT 1.18.1: ok', '2026-12-26 21:37:08.976451+00');
INSERT INTO public.events VALUES (150, 10, 'step', 'ORT 1.19.0: ok', '2026-12-26 21:37:09.507641+00');
INSERT INTO public.events VALUES (151, 10, 'step', 'ORT 1.19.2: ok', '2026-12-26 21:37:09.646785+00');
INSERT INTO public.events VALUES (152, 10, 'step', 'ORT 1.20.0: ok', '2026-12-26 21:37:10.243817+00');
INSERT INTO public.events VALUES (153, 10, 'step', 'ORT 1.20.1: ok', '2026-12-26 21:37:10.423852+00');
INSERT INTO public.events VALUES (154, 10, 'step', 'ORT 1.21.0: ok', '2026-12-26 21:37:11.193245+00');
INSERT INTO public.events VALUES (155, 10, 'step', 'ORT 1.21.1: ok', '2026-12-26 21:37:11.240244+00');
INSERT INTO public.events VALUES (156, 10, 'step', 'ORT 1.22.0: ok', '2026-12-26 21:37:11.88673+00');
INSERT INTO public.events VALUES (157, 10, 'step', 'ORT 1.22.1: ok', '2026-12-26 21:37:12.223219+00');
INSERT INTO public.events VALUES (158, 10, 'step', 'ORT 1.23.0: ok', '2026-12-26 21:37:12.666276+00');
INSERT INTO public.events VALUES (159, 10, 'step', 'ORT 1.23.1: ok', '2026-12-26 21:37:13.05527+00');
INSERT INTO public.events VALUES (160, 10, 'step', 'ORT 1.23.2: ok', '2026-12-26 21:37:13.429729+00');
INSERT INTO public.events VALUES (161, 10, 'step', 'ORT 1.24.1: ok', '2026-12-26 21:37:13.839725+00');
INSERT INTO public.events VALUES (162, 10, 'step', 'ORT 1.24.2: ok', '2026-12-26 21:37:14.36841+00');
INSERT INTO public.events VALUES (163, 10, 'step', 'ORT 1.24.3: ok', '2026-12-26 21:37:14.764021+00');
INSERT INTO public.events VALUES (164, 10, 'step', 'ORT 1.24.4: ok', '2026-12-26 21:37:15.362959+00');
INSERT INTO public.events VALUES (165, 10, 'step', 'ORT 1.25.0: ok', '2026-12-26 21:37:15.639015+00');
INSERT INTO public.events VALUES (166, 10, 'step', 'ORT 1.25.1: ok', '2026-12-26 21:37:16.130347+00');
INSERT INTO public.events VALUES (167, 10, 'step', 'ORT 1.26.0: ok', '2026-12-26 21:37:16.298538+00');
INSERT INTO public.events VALUES (168, 10, 'step', 'ORT 1.27.0: ok', '2026-12-26 21:37:16.846486+00');
INSERT INTO public.events VALUES (169, 10, 'step', 'ORT 1.28.0: ok', '2026-12-26 21:37:16.933334+00');
INSERT INTO public.events VALUES (170, 10, 'step', 'ORT 1.29.0: ok', '2026-12-26 21:37:17.75135+00');
INSERT INTO public.events VALUES (171, 10, 'step', 'ORT 1.30.0: ok', '2026-12-26 21:37:17.893178+00');
INSERT INTO public.events VALUES (172, 10, 'step', 'ORT 1.31.1: ok', '2026-12-26 21:37:18.483719+00');
INSERT INTO public.events VALUES (173, 10, 'step', 'ORT 1.31.0: ok', '2026-12-26 21:37:18.651847+00');
INSERT INTO public.events VALUES (174, 10, 'progress', 'Measuring flakiness', '2026-12-26 21:37:18.858286+00');
INSERT INTO public.events VALUES (175, 10, 'step', 'ORT 1.15.1: 3 crash', '2026-12-26 21:37:20.165639+00');
INSERT INTO public.events VALUES (176, 10, 'progress', 'Trying workarounds', '2026-12-26 21:37:20.379616+00');
INSERT INTO public.events VALUES (177, 10, 'step', 'ORT 1.15.1: 3 crash', '2026-12-26 21:37:21.329688+00');
INSERT INTO public.events VALUES (178, 10, 'progress', 'Trying workarounds', '2026-12-26 21:37:24.095013+00');
INSERT INTO public.events VALUES (179, 10, 'step', 'ORT 1.15.1: 3 ok', '2026-12-26 21:37:25.138751+00');
INSERT INTO public.events VALUES (180, 10, 'progress', 'Trying ONNX 1.14.0 without the runtime', '2026-12-26 21:37:25.407164+00');
INSERT INTO public.events VALUES (181, 10, 'step', '1.14.0: 2 crash', '2026-12-26 21:37:26.114238+00');
INSERT INTO public.events VALUES (182, 10, 'progress', 'Running infer on 36 releases of ONNX', '2026-12-26 21:37:26.312142+00');
INSERT INTO public.events VALUES (183, 10, 'step', '1.10.0: ok', '2026-12-26 21:37:26.802804+00');
INSERT INTO public.events VALUES (184, 10, 'step', '1.10.1: ok', '2026-12-26 21:37:26.936204+00');
INSERT INTO public.events VALUES (185, 10, 'step', '1.11.0: crash', '2026-12-26 21:37:27.354406+00');
INSERT INTO public.events VALUES (186, 10, 'step', '1.10.2: ok', '2026-12-26 21:37:27.475865+00');
INSERT INTO public.events VALUES (187, 10, 'step', '1.12.0: ok', '2026-12-26 21:37:27.949863+00');
INSERT INTO public.events VALUES (188, 10, 'step', '1.13.0: ok', '2026-12-26 21:37:28.138649+00');
INSERT INTO public.events VALUES (189, 10, 'step', '1.13.1: ok', '2026-12-26 21:37:28.422747+00');
INSERT INTO public.events VALUES (190, 10, 'step', '1.14.1: ok', '2026-12-26 21:37:28.734102+00');
INSERT INTO public.events VALUES (191, 10, 'step', '1.15.0: ok', '2026-12-26 21:37:29.022221+00');
INSERT INTO public.events VALUES (192, 10, 'step', '1.16.0: ok', '2026-12-26 21:37:29.477053+00');
INSERT INTO public.events VALUES (193, 10, 'step', '1.16.1: ok', '2026-12-26 21:37:29.834737+00');
INSERT INTO public.events VALUES (194, 10, 'step', '1.16.2: ok', '2026-12-26 21:37:30.296162+00');
INSERT INTO public.events VALUES (195, 10, 'step', '1.17.0: ok', '2026-12-26 21:37:30.362498+00');
INSERT INTO public.events VALUES (196, 10, 'step', '1.18.0: ok', '2026-12-26 21:37:30.835322+00');
INSERT INTO public.events VALUES (197, 10, 'step', '1.19.0: ok', '2026-12-26 21:37:31.03648+00');
INSERT INTO public.events VALUES (198, 10, 'step', '1.19.1rc1: ok', '2026-12-26 21:37:31.579138+00');
INSERT INTO public.events VALUES (199, 10, 'step', '1.19.1: ok', '2026-12-26 21:37:31.689323+00');
INSERT INTO public.events VALUES (200, 10, 'step', '1.20.0rc1: ok', '2026-12-26 21:37:32.239435+00');
INSERT INTO public.events VALUES (202, 10, 'step', '1.20.0: ok', '2026-12-26 21:37:32.939589+00');
INSERT INTO public.events VALUES (206, 10, 'step', '1.21.0rc2: ok', '2026-12-26 21:37:33.917775+00');
INSERT INTO public.events VALUES (201, 10, 'step', '1.20.0rc2: ok', '2026-12-26 21:37:32.464009+00');
INSERT INTO public.events VALUES (203, 10, 'step', '1.20.1rc1: ok', '2026-12-26 21:37:33.076038+00');
INSERT INTO public.events VALUES (204, 10, 'step', '1.21.0rc1: ok', '2026-12-26 21:37:33.519651+00');
INSERT INTO public.events VALUES (205, 10, 'step', '1.20.1: ok', '2026-12-26 21:37:33.581482+00');
INSERT INTO public.events VALUES (207, 10, 'step', '1.21.0rc3: ok', '2026-12-26 21:37:33.931266+00');
INSERT INTO public.events VALUES (208, 10, 'step', '1.21.0: ok', '2026-12-26 21:37:34.483548+00');
INSERT INTO public.events VALUES (209, 10, 'step', '1.21.0rc4: ok', '2026-12-26 21:37:34.528095+00');
INSERT INTO public.events VALUES (210, 10, 'step', '1.22.0rc1: ok', '2026-12-26 21:37:35.050961+00');
INSERT INTO public.events VALUES (211, 10, 'step', '1.22.0rc2: ok', '2026-12-26 21:37:35.28221+00');
INSERT INTO public.events VALUES (212, 10, 'step', '1.22.0: ok', '2026-12-26 21:37:35.743255+00');
INSERT INTO public.events VALUES (213, 10, 'step', '1.23.0rc1: ok', '2026-12-26 21:37:35.975356+00');
INSERT INTO public.events VALUES (214, 10, 'step', '1.23.0: ok', '2026-12-26 21:37:36.293929+00');
INSERT INTO public.events VALUES (215, 10, 'step', '1.23.1: ok', '2026-12-26 21:37:36.47634+00');
INSERT INTO public.events VALUES (216, 10, 'step', '1.23.2: ok', '2026-12-26 21:37:36.693959+00');
INSERT INTO public.events VALUES (217, 10, 'step', '1.24.0: ok', '2026-12-26 21:37:36.875302+00');
INSERT INTO public.events VALUES (218, 10, 'progress', 'Measuring flakiness', '2026-12-26 21:37:37.050151+00');
INSERT INTO public.events VALUES (219, 10, 'step', '1.14.0: 3 crash', '2026-12-26 21:37:38.022486+00');
INSERT INTO public.events VALUES (220, 10, 'state', 'A bug in ONNX: ort-load crashes (SIGSEGV) in ORT 1.15.0 and 1.15.1 and in ONNX 1.14.0; fixed in ONNX 1.14.1 and ORT 1.16.0.', '2026-12-26 21:37:38.154725+00');
INSERT INTO public.events VALUES (221, 11, 'state', 'Queued.', '2026-12-26 21:37:38.257366+00');
INSERT INTO public.events VALUES (222, 11, 'state', 'Running.', '2026-12-26 21:37:38.314916+00');
INSERT INTO public.events VALUES (223, 11, 'progress', 'Reducing, on 1.14.0', '2026-12-26 21:37:38.385823+00');
INSERT INTO public.events VALUES (224, 11, 'step', '1.14.0: ok', '2026-12-26 21:37:45.358386+00');
INSERT INTO public.events VALUES (225, 11, 'progress', 'Running the small model', '2026-12-26 21:37:45.651483+00');
INSERT INTO public.events VALUES (226, 11, 'step', '1.14.0: crash', '2026-12-26 21:37:46.480034+00');
INSERT INTO public.events VALUES (227, 11, 'state', 'Reduced from 3 to 2 nodes; infer still fails on 1.14.0.', '2026-12-26 21:37:46.878493+00');
INSERT INTO public.events VALUES (228, 12, 'state', 'Queued.', '2026-12-26 21:37:46.970423+00');
INSERT INTO public.events VALUES (229, 12, 'state', 'Running.', '2026-12-26 21:37:47.050682+00');
INSERT INTO public.events VALUES (230, 12, 'progress', 'Running every layer', '2026-12-26 21:37:47.174056+00');
INSERT INTO public.events VALUES (231, 12, 'step', 'ORT 1.20.1: ok', '2026-12-26 21:37:48.375109+00');
INSERT INTO public.events VALUES (232, 12, 'step', '1.17.0: 4 ok', '2026-12-26 21:37:49.904133+00');
INSERT INTO public.events VALUES (233, 12, 'state', 'Every layer accepts the model.', '2026-12-26 21:37:50.133774+00');
INSERT INTO public.events VALUES (234, 13, 'state', 'Queued.', '2026-12-26 21:37:50.222163+00');
INSERT INTO public.events VALUES (235, 13, 'state', 'Running.', '2026-12-26 21:37:50.293583+00');
INSERT INTO public.events VALUES (236, 13, 'progress', 'Replaying the stored repros', '2026-12-26 21:37:52.368655+00');
INSERT INTO public.events VALUES (237, 13, 'step', '1.16.1: 2 ok', '2026-12-26 21:37:54.466048+00');
INSERT INTO public.events VALUES (238, 13, 'step', '1.17.0: 2 ok', '2026-12-26 21:37:54.50814+00');
INSERT INTO public.events VALUES (239, 13, 'state', '3 node tests regressed; 1 operator without a kernel.', '2026-12-26 21:38:06.081509+00');
INSERT INTO public.events VALUES (240, 14, 'state', 'Queued.', '2026-12-26 21:38:07.169163+00');
INSERT INTO public.events VALUES (241, 14, 'state', 'Running.', '2026-12-26 21:38:07.230133+00');
INSERT INTO public.events VALUES (242, 14, 'progress', 'Running every layer', '2026-12-26 21:38:07.373719+00');
INSERT INTO public.events VALUES (243, 14, 'step', 'ORT 1.20.1: 2 ok', '2026-12-26 21:38:07.562308+00');
INSERT INTO public.events VALUES (244, 14, 'step', '1.5.0: 4 ok', '2026-12-26 21:38:07.622086+00');
INSERT INTO public.events VALUES (245, 14, 'step', 'onnx 1.24.0: ok', '2026-12-26 21:38:07.690916+00');
INSERT INTO public.events VALUES (246, 14, 'progress', 'Running infer on 5 releases of ONNX', '2026-12-26 21:38:07.786271+00');
INSERT INTO public.events VALUES (247, 14, 'step', '1.2.0: crash', '2026-12-26 21:38:07.894264+00');
INSERT INTO public.events VALUES (248, 14, 'step', '1.1.0: ok', '2026-12-26 21:38:07.905523+00');
INSERT INTO public.events VALUES (249, 14, 'step', '1.3.0: crash', '2026-12-26 21:38:07.950124+00');
INSERT INTO public.events VALUES (250, 14, 'step', '1.4.0: ok', '2026-12-26 21:38:07.967032+00');
INSERT INTO public.events VALUES (251, 14, 'step', '1.5.0: ok', '2026-12-26 21:38:08.002546+00');
INSERT INTO public.events VALUES (252, 14, 'progress', 'Trying main, ceb30acb2', '2026-12-26 21:38:08.095075+00');
INSERT INTO public.events VALUES (253, 14, 'step', 'ceb30acb2: building', '2026-12-26 21:38:08.1386+00');
INSERT INTO public.events VALUES (254, 15, 'state', 'Queued.', '2026-12-26 21:38:09.057016+00');
INSERT INTO public.events VALUES (255, 16, 'state', 'Queued.', '2026-12-26 21:38:09.489956+00');
INSERT INTO public.events VALUES (256, 16, 'state', 'Cancelled.', '2026-12-26 21:38:09.538052+00');


--
-- Data for Name: findings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.findings VALUES (1, 1, '947c06c58d36a7b4ab78c74f', 'ab8e2ce81dc3780e0827455c', true, 'fixed', 'onnx', 'A bug in ONNX: infer crashes (SIGSEGV) in ONNX 1.2.0 and 1.3.0; fixed in ONNX 1.4.0 by fb121d5ab.', 'SIGSEGV in infer', 'fb121d5ab68fa5ae8bdd5b3cc32b8f46ff94e8ae', 'fb121d5ab68fa5ae8bdd5b3cc32b8f46ff94e8ae', true, '{"repro":"947c06c58d36a7b4ab78c74f","name":"model.onnxtxt","action":"infer","expect":[],"status":"fixed","signature":"SIGSEGV in infer","failure":{"outcome":"crash","stage":"infer","signal":"SIGSEGV","message":null,"stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}],"produced":null,"too_new":false,"answer":{},"seconds":0.0,"retracted":false},"bad":"1.3.0","before_fix":"fbb231ca176afaaa74845868d16be72821852210","after_fix":"fb121d5ab68fa5ae8bdd5b3cc32b8f46ff94e8ae","fix_commit":"fb121d5ab68fa5ae8bdd5b3cc32b8f46ff94e8ae","patch":"diff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 77623c6..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(all);\n }\n","patch_base":"fbb231ca176afaaa74845868d16be72821852210","patch_is_minimal":true,"first_fixed_release":"1.4.0","confirmed":true,"duplicate_of":null,"history":"/stored-root/onnx","scope":{"family":"infer","operators":["Relu"],"changed":[]},"flavour":"hardened","onnx_action":null}', '{"headline":"A bug in ONNX: infer crashes (SIGSEGV) in ONNX 1.2.0 and 1.3.0; fixed in ONNX 1.4.0 by fb121d5ab.","status":"fixed","owner":"onnx","affected_releases":["1.2.0","1.3.0"],"first_fixed_release":"1.4.0","affected_runtimes":[],"first_fixed_runtime":"1.20.1","fix_commit":"fb121d5ab68fa5ae8bdd5b3cc32b8f46ff94e8ae","stops_failing_commit":"fb121d5ab68fa5ae8bdd5b3cc32b8f46ff94e8ae","introduced_commit":"b82370a165347ae8d0d7b8bfccd4d9a39a5bc8a5","candidates":[],"introduced_candidates":[],"patch":"diff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 77623c6..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(all);\n }\n","patch_base":"fbb231ca176afaaa74845868d16be72821852210","builds":8,"repro":"947c06c58d36a7b4ab78c74f","model":"model.onnxtxt","action":"infer","expect":[],"history":"/stored-root/onnx","bad":"1.3.0","failure":{"outcome":"crash","stage":"infer","signal":"SIGSEGV","message":null,"stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}],"produced":null,"too_new":false,"executed":[],"answer":{},"log":"","seconds":0.0,"retracted":false},"signature":"SIGSEGV in infer","fixed_behaviour":null,"confirmed":true,"before_fix":"fbb231ca176afaaa74845868d16be72821852210","after_fix":"fb121d5ab68fa5ae8bdd5b3cc32b8f46ff94e8ae","commits":{"fbb231ca176afaaa74845868d16be72821852210":{"id":"fbb231ca176afaaa74845868d16be72821852210","label":"fbb231ca1","subject":"Change 8 (#8)","date":"2023-11-14","url":null,"pull_request":8,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]},"fb121d5ab68fa5ae8bdd5b3cc32b8f46ff94e8ae":{"id":"fb121d5ab68fa5ae8bdd5b3cc32b8f46ff94e8ae","label":"fb121d5ab","subject":"Change 9 (#9)","date":"2023-11-14","url":null,"pull_request":9,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]},"6179ed8efd0a6a7433bee24bc3e932b5ac437ca3":{"id":"6179ed8efd0a6a7433bee24bc3e932b5ac437ca3","label":"6179ed8ef","subject":"Change 2 (#2)","date":"2023-11-14","url":null,"pull_request":2,"pull_request_url":null,"paths":["onnx/misc.cc"]},"b82370a165347ae8d0d7b8bfccd4d9a39a5bc8a5":{"id":"b82370a165347ae8d0d7b8bfccd4d9a39a5bc8a5","label":"b82370a16","subject":"Change 3 (#3)","date":"2023-11-14","url":null,"pull_request":3,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]}},"fix_diff":"diff --git a/onnx/misc.cc b/onnx/misc.cc\nindex 3df21c9..ac02233 100644\n--- a/onnx/misc.cc\n+++ b/onnx/misc.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  step(8);\n+  step(9);\n }\ndiff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 77623c6..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(all);\n }\n","patch_is_minimal":true,"releases":[{"label":"1.1.0","verdict":"pass","outcome":"ok","run":"6e5377ce2daac8e355fb19e2"},{"label":"1.2.0","verdict":"same","outcome":"crash","run":"a50f5d4ffaab9743cd5e7197"},{"label":"1.3.0","verdict":"same","outcome":"crash","run":"68c203a979b4b7c9705da5c6"},{"label":"1.4.0","verdict":"pass","outcome":"ok","run":"1862bd5e6b248ef253df22a3"},{"label":"1.5.0","verdict":"pass","outcome":"ok","run":"193fb44d5149d064e053db23"}],"runtimes":[],"windows":[{"releases":["1.2.0","1.3.0"],"outcome":"crash","signature":"SIGSEGV in infer"}],"searched":[{"label":"9c2272dae","verdict":"same","outcome":"crash","run":"b1a57f344c22aa471303df08"},{"label":"c53825480","verdict":null,"outcome":null,"run":null},{"label":"fbb231ca1","verdict":"same","outcome":"crash","run":"879555a21a3f95733bbffa08"},{"label":"fb121d5ab","verdict":"pass","outcome":"ok","run":"b2ccd3955238f197800a1072"}],"scope":{"family":"infer","operators":["Relu"],"changed":[]},"flavour":"hardened","onnx_action":null,"proven_in_runtime":false,"triage":{"headline":"Every layer accepts the model.","first_caught_by":null,"owner":null,"certain":true,"node":null,"reason":null,"because":null,"layers":[{"name":"parse","title":"Parse","on":"onnx 1.5.0","outcome":"ok","reason":null,"message":null,"run":"9d52672685d1c4d9432c3305"},{"name":"check","title":"Checker","on":"onnx 1.5.0","outcome":"ok","reason":null,"message":null,"run":"9d52672685d1c4d9432c3305"},{"name":"check-full","title":"Full check","on":"onnx 1.5.0","outcome":"ok","reason":null,"message":null,"run":"0ff100b593d73cdbaf96f1d1"},{"name":"infer-strict","title":"Strict inference","on":"onnx 1.5.0","outcome":"ok","reason":null,"message":null,"run":"3322d02b092912f2fe5d635a"},{"name":"infer-data-prop","title":"Data propagation","on":"onnx 1.5.0","outcome":"ok","reason":null,"message":null,"run":"340d1fac8b0be908d206588a"},{"name":"ort-load","title":"ORT session","on":"ORT 1.20.1","outcome":"ok","reason":null,"message":null,"run":"e61c2eea00ef375454a2c2bc"},{"name":"ort-run","title":"ORT run","on":"ORT 1.20.1","outcome":"ok","reason":null,"message":null,"run":"a884747656fa486f53c14b3b"}],"reference":{"name":"reference","title":"Reference evaluator","on":"onnx 1.24.0","outcome":"not_applicable","reason":null,"message":null,"run":"5a359e3b342beec29859a608"},"gaps":[],"notes":[],"repro":"947c06c58d36a7b4ab78c74f","model":"model.onnxtxt"},"workarounds":[],"duplicate_of":null,"notes":["The patch is proven for this model only; the whole fix may mend more."],"command":"onnx-bisect find model.onnxtxt --action infer --repo /stored-root/onnx --introduced"}', NULL, '2026-12-26 21:36:41.807939+00');
INSERT INTO public.findings VALUES (2, 3, '1fc7f5890ae3983a658a443c', '09d91aebbc32b0bed582a06c', false, 'fixed', 'onnx', 'A bug in ONNX: infer crashes (SIGSEGV) in ONNX 1.5.0; fixed by ceb30acb2.', 'SIGSEGV in infer', 'ceb30acb2fc0b1edbf602965da67f25c888b43a0', 'ceb30acb2fc0b1edbf602965da67f25c888b43a0', true, '{"repro":"1fc7f5890ae3983a658a443c","name":"late.onnxtxt","action":"infer","expect":[],"status":"fixed","signature":"SIGSEGV in infer","failure":{"outcome":"crash","stage":"infer","signal":"SIGSEGV","message":null,"stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}],"produced":null,"too_new":false,"answer":{},"seconds":0.0,"retracted":false},"bad":"1.5.0","before_fix":"72f5fd1a7cb73ee9f5fa1687d3ebfaa47ed435c4","after_fix":"ceb30acb2fc0b1edbf602965da67f25c888b43a0","fix_commit":"ceb30acb2fc0b1edbf602965da67f25c888b43a0","patch":"diff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 37d0bd8..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(late);\n }\n","patch_base":"72f5fd1a7cb73ee9f5fa1687d3ebfaa47ed435c4","patch_is_minimal":true,"first_fixed_release":null,"confirmed":true,"duplicate_of":null,"history":"/stored-root/onnx","scope":{"family":"infer","operators":["Relu"],"changed":[]},"flavour":"hardened","onnx_action":null}', '{"headline":"A bug in ONNX: infer crashes (SIGSEGV) in ONNX 1.5.0; fixed by ceb30acb2.","status":"fixed","owner":"onnx","affected_releases":["1.5.0"],"first_fixed_release":null,"affected_runtimes":[],"first_fixed_runtime":null,"fix_commit":"ceb30acb2fc0b1edbf602965da67f25c888b43a0","stops_failing_commit":"ceb30acb2fc0b1edbf602965da67f25c888b43a0","introduced_commit":null,"candidates":[],"introduced_candidates":[],"patch":"diff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 37d0bd8..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(late);\n }\n","patch_base":"72f5fd1a7cb73ee9f5fa1687d3ebfaa47ed435c4","builds":4,"repro":"1fc7f5890ae3983a658a443c","model":"late.onnxtxt","action":"infer","expect":[],"history":"/stored-root/onnx","bad":"1.5.0","failure":{"outcome":"crash","stage":"infer","signal":"SIGSEGV","message":null,"stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}],"produced":null,"too_new":false,"executed":[],"answer":{},"log":"","seconds":0.0,"retracted":false},"signature":"SIGSEGV in infer","fixed_behaviour":null,"confirmed":true,"before_fix":"72f5fd1a7cb73ee9f5fa1687d3ebfaa47ed435c4","after_fix":"ceb30acb2fc0b1edbf602965da67f25c888b43a0","commits":{"72f5fd1a7cb73ee9f5fa1687d3ebfaa47ed435c4":{"id":"72f5fd1a7cb73ee9f5fa1687d3ebfaa47ed435c4","label":"72f5fd1a7","subject":"Break another model","date":"2023-11-14","url":null,"pull_request":null,"pull_request_url":null,"paths":["onnx/shape_inference/infer.cc"]},"ceb30acb2fc0b1edbf602965da67f25c888b43a0":{"id":"ceb30acb2fc0b1edbf602965da67f25c888b43a0","label":"ceb30acb2","subject":"Mend it (#9)","date":"2023-11-14","url":null,"pull_request":9,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]}},"fix_diff":"diff --git a/onnx/misc.cc b/onnx/misc.cc\nindex ac02233..d96ad38 100644\n--- a/onnx/misc.cc\n+++ b/onnx/misc.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  step(9);\n+  tidy();\n }\ndiff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 37d0bd8..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(late);\n }\n","patch_is_minimal":true,"releases":[{"label":"1.1.0","verdict":"pass","outcome":"ok","run":"93a72b845ca82d0cf55ee01f"},{"label":"1.2.0","verdict":"same","outcome":"crash","run":"d313e65fafd29aa2aba90b3d"},{"label":"1.3.0","verdict":"same","outcome":"crash","run":"be18aaf0cea7b709141c9e45"},{"label":"1.4.0","verdict":"pass","outcome":"ok","run":"9be8e814fa48b894ebde101a"},{"label":"1.5.0","verdict":"same","outcome":"crash","run":"14f7f4f047c778159d0a760c"}],"runtimes":[],"windows":[{"releases":["1.2.0","1.3.0"],"outcome":"crash","signature":"SIGSEGV in infer"},{"releases":["1.5.0"],"outcome":"crash","signature":"SIGSEGV in infer"}],"searched":[{"label":"72f5fd1a7","verdict":"same","outcome":"crash","run":"aef189139b39a96415b2573c"},{"label":"ceb30acb2","verdict":"pass","outcome":"ok","run":"4f49d6b686ba054c292d3dee"}],"scope":{"family":"infer","operators":["Relu"],"changed":[]},"flavour":"hardened","onnx_action":null,"proven_in_runtime":false,"triage":{"headline":"This is a bug in ONNX; first caught by: Strict inference, on onnx 1.5.0.","first_caught_by":"infer-strict","owner":"onnx","certain":true,"node":null,"reason":"It dies of SIGSEGV in onnx::infer at onnx/shape_inference/infer.cc:2.","because":"onnx 1.5.0 crashes with no runtime involved. A crash is always a bug, even on an invalid model.","layers":[{"name":"parse","title":"Parse","on":"onnx 1.5.0","outcome":"ok","reason":null,"message":null,"run":"47ee0c5e027f2df7df234c9f"},{"name":"check","title":"Checker","on":"onnx 1.5.0","outcome":"ok","reason":null,"message":null,"run":"47ee0c5e027f2df7df234c9f"},{"name":"check-full","title":"Full check","on":"onnx 1.5.0","outcome":"ok","reason":null,"message":null,"run":"b57543e5c0a0e9564979e57e"},{"name":"infer-strict","title":"Strict inference","on":"onnx 1.5.0","outcome":"crash","reason":"It dies of SIGSEGV in onnx::infer at onnx/shape_inference/infer.cc:2.","message":null,"run":"861e41f7e45b5bf3fa89acfb"},{"name":"infer-data-prop","title":"Data propagation","on":"onnx 1.5.0","outcome":"crash","reason":"It dies of SIGSEGV in onnx::infer at onnx/shape_inference/infer.cc:2.","message":null,"run":"ad162e2c698e856050ad5717"},{"name":"ort-load","title":"ORT session","on":"ORT 1.20.1","outcome":"ok","reason":null,"message":null,"run":"3ee8a49659b7f2f367a6773b"},{"name":"ort-run","title":"ORT run","on":"ORT 1.20.1","outcome":"ok","reason":null,"message":null,"run":"b7f4c5a1b61c3420743a7edc"}],"reference":{"name":"reference","title":"Reference evaluator","on":"onnx 1.24.0","outcome":"not_applicable","reason":null,"message":null,"run":"77ef9e2cd9ea5fbfe815cb29"},"gaps":[],"notes":[],"repro":"1fc7f5890ae3983a658a443c","model":"late.onnxtxt"},"workarounds":[],"duplicate_of":null,"notes":["The patch is proven for this model only; the whole fix may mend more."],"command":"onnx-bisect find late.onnxtxt --action infer --repo /stored-root/onnx"}', 'Not this commit.', '2026-12-26 21:36:52.710224+00');
INSERT INTO public.findings VALUES (3, 3, '1fc7f5890ae3983a658a443c', '09d91aebbc32b0bed582a06c', true, 'still_failing', 'onnx', 'A bug in ONNX: infer crashes (SIGSEGV) in ONNX 1.5.0; brought in by 72f5fd1a7, and no fix was found.', 'SIGSEGV in infer', NULL, NULL, false, '{"repro":"1fc7f5890ae3983a658a443c","name":"late.onnxtxt","action":"infer","expect":[],"status":"still_failing","signature":"SIGSEGV in infer","failure":{"outcome":"crash","stage":"infer","signal":"SIGSEGV","message":null,"stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}],"produced":null,"too_new":false,"answer":{},"seconds":0.0,"retracted":false},"bad":"1.5.0","before_fix":null,"after_fix":null,"fix_commit":null,"patch":null,"patch_base":null,"patch_is_minimal":false,"first_fixed_release":null,"confirmed":false,"duplicate_of":null,"history":"/stored-root/onnx","scope":null,"flavour":null,"onnx_action":null}', '{"headline":"A bug in ONNX: infer crashes (SIGSEGV) in ONNX 1.5.0; brought in by 72f5fd1a7, and no fix was found.","status":"still_failing","owner":"onnx","affected_releases":["1.5.0"],"first_fixed_release":null,"affected_runtimes":[],"first_fixed_runtime":null,"fix_commit":null,"stops_failing_commit":null,"introduced_commit":"72f5fd1a7cb73ee9f5fa1687d3ebfaa47ed435c4","candidates":[],"introduced_candidates":[],"patch":null,"patch_base":null,"builds":3,"repro":"1fc7f5890ae3983a658a443c","model":"late.onnxtxt","action":"infer","expect":[],"history":"/stored-root/onnx","bad":"1.5.0","failure":{"outcome":"crash","stage":"infer","signal":"SIGSEGV","message":null,"stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}],"produced":null,"too_new":false,"executed":[],"answer":{},"log":"","seconds":0.0,"retracted":false},"signature":"SIGSEGV in infer","fixed_behaviour":null,"confirmed":false,"before_fix":null,"after_fix":null,"commits":{"fb121d5ab68fa5ae8bdd5b3cc32b8f46ff94e8ae":{"id":"fb121d5ab68fa5ae8bdd5b3cc32b8f46ff94e8ae","label":"fb121d5ab","subject":"Change 9 (#9)","date":"2023-11-14","url":null,"pull_request":9,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]},"72f5fd1a7cb73ee9f5fa1687d3ebfaa47ed435c4":{"id":"72f5fd1a7cb73ee9f5fa1687d3ebfaa47ed435c4","label":"72f5fd1a7","subject":"Break another model","date":"2023-11-14","url":null,"pull_request":null,"pull_request_url":null,"paths":["onnx/shape_inference/infer.cc"]}},"fix_diff":null,"patch_is_minimal":false,"releases":[{"label":"1.1.0","verdict":"skipped","outcome":"skipped","run":"93a72b845ca82d0cf55ee01f"},{"label":"1.2.0","verdict":"same","outcome":"crash","run":"d313e65fafd29aa2aba90b3d"},{"label":"1.3.0","verdict":"same","outcome":"crash","run":"be18aaf0cea7b709141c9e45"},{"label":"1.4.0","verdict":"pass","outcome":"ok","run":"9be8e814fa48b894ebde101a"},{"label":"1.5.0","verdict":"same","outcome":"crash","run":"14f7f4f047c778159d0a760c"}],"runtimes":[],"windows":[{"releases":["1.2.0","1.3.0"],"outcome":"crash","signature":"SIGSEGV in infer"},{"releases":["1.5.0"],"outcome":"crash","signature":"SIGSEGV in infer"}],"searched":[{"label":"fb121d5ab","verdict":"pass","outcome":"ok","run":"abccbac0aa3649525ca08c87"},{"label":"72f5fd1a7","verdict":"same","outcome":"crash","run":"aef189139b39a96415b2573c"}],"scope":null,"flavour":null,"onnx_action":null,"proven_in_runtime":false,"triage":{"headline":"This is a bug in ONNX; first caught by: Strict inference, on onnx 1.5.0.","first_caught_by":"infer-strict","owner":"onnx","certain":true,"node":null,"reason":"It dies of SIGSEGV in onnx::infer at onnx/shape_inference/infer.cc:2.","because":"onnx 1.5.0 crashes with no runtime involved. A crash is always a bug, even on an invalid model.","layers":[{"name":"parse","title":"Parse","on":"onnx 1.5.0","outcome":"ok","reason":null,"message":null,"run":"47ee0c5e027f2df7df234c9f"},{"name":"check","title":"Checker","on":"onnx 1.5.0","outcome":"ok","reason":null,"message":null,"run":"47ee0c5e027f2df7df234c9f"},{"name":"check-full","title":"Full check","on":"onnx 1.5.0","outcome":"ok","reason":null,"message":null,"run":"b57543e5c0a0e9564979e57e"},{"name":"infer-strict","title":"Strict inference","on":"onnx 1.5.0","outcome":"crash","reason":"It dies of SIGSEGV in onnx::infer at onnx/shape_inference/infer.cc:2.","message":null,"run":"861e41f7e45b5bf3fa89acfb"},{"name":"infer-data-prop","title":"Data propagation","on":"onnx 1.5.0","outcome":"crash","reason":"It dies of SIGSEGV in onnx::infer at onnx/shape_inference/infer.cc:2.","message":null,"run":"ad162e2c698e856050ad5717"},{"name":"ort-load","title":"ORT session","on":"ORT 1.20.1","outcome":"ok","reason":null,"message":null,"run":"3ee8a49659b7f2f367a6773b"},{"name":"ort-run","title":"ORT run","on":"ORT 1.20.1","outcome":"ok","reason":null,"message":null,"run":"b7f4c5a1b61c3420743a7edc"}],"reference":{"name":"reference","title":"Reference evaluator","on":"onnx 1.24.0","outcome":"not_applicable","reason":null,"message":null,"run":"77ef9e2cd9ea5fbfe815cb29"},"gaps":[],"notes":[],"repro":"1fc7f5890ae3983a658a443c","model":"late.onnxtxt"},"workarounds":[],"duplicate_of":null,"notes":["Main (ceb30acb2) neither passes nor has this failure, so a fix may be hidden: ok. If that is the right behaviour, name it with --good."],"command":"onnx-bisect find late.onnxtxt --action infer --skip ceb30acb2fc0b1edbf602965da67f25c888b43a0 --repo /stored-root/onnx"}', NULL, '2026-12-26 21:36:55.906367+00');
INSERT INTO public.findings VALUES (4, 10, '25de65bfe52fe7aa67092750', '5f4f4a2df97a285ea3619473', true, 'range', 'onnx', 'A bug in ONNX: ort-load crashes (SIGSEGV) in ORT 1.15.0 and 1.15.1 and in ONNX 1.14.0; fixed in ONNX 1.14.1 and ORT 1.16.0.', 'SIGSEGV in process < InferShapeForFunctionNode < InferShapeForFunctionNode', NULL, NULL, false, '{"repro":"25de65bfe52fe7aa67092750","name":"crashing.onnxtxt","action":"ort-load","expect":[],"status":"range","signature":"SIGSEGV in process < InferShapeForFunctionNode < InferShapeForFunctionNode","failure":{"outcome":"crash","stage":"infer","signal":"SIGSEGV","message":null,"stack":[{"function":"onnx::shape_inference::ShapeInferenceImplBase::process","file":null,"line":null},{"function":"onnx::shape_inference::InferShapeForFunctionNode","file":null,"line":null},{"function":"onnx::shape_inference::InferShapeForFunctionNode","file":null,"line":null},{"function":"onnx::shape_inference::ShapeInferenceImplBase::process","file":null,"line":null},{"function":"onnx::shape_inference::ShapeInferenceImplBase::process","file":null,"line":null},{"function":"onnx::shape_inference::InferShapesImpl","file":null,"line":null},{"function":"onnx::shape_inference::InferShapes","file":null,"line":null},{"function":"pybind11::cpp_function::initialize::{lambda}::_FUN","file":null,"line":null},{"function":"pybind11::cpp_function::dispatcher","file":null,"line":null}],"produced":null,"too_new":false,"answer":{},"seconds":0.469,"retracted":false},"bad":"1.14.0","before_fix":null,"after_fix":null,"fix_commit":null,"patch":null,"patch_base":null,"patch_is_minimal":false,"first_fixed_release":"1.14.1","confirmed":false,"duplicate_of":null,"history":"published","scope":null,"flavour":null,"onnx_action":"infer"}', '{"headline":"A bug in ONNX: ort-load crashes (SIGSEGV) in ORT 1.15.0 and 1.15.1 and in ONNX 1.14.0; fixed in ONNX 1.14.1 and ORT 1.16.0.","status":"range","owner":"onnx","affected_releases":["1.14.0"],"first_fixed_release":"1.14.1","affected_runtimes":["1.15.0","1.15.1"],"first_fixed_runtime":"1.16.0","fix_commit":null,"stops_failing_commit":null,"introduced_commit":null,"candidates":[],"introduced_candidates":[],"patch":null,"patch_base":null,"builds":0,"repro":"25de65bfe52fe7aa67092750","model":"crashing.onnxtxt","action":"ort-load","expect":[],"history":"published","bad":"1.14.0","failure":{"outcome":"crash","stage":"infer","signal":"SIGSEGV","message":null,"stack":[{"function":"onnx::shape_inference::ShapeInferenceImplBase::process","file":null,"line":null},{"function":"onnx::shape_inference::InferShapeForFunctionNode","file":null,"line":null},{"function":"onnx::shape_inference::InferShapeForFunctionNode","file":null,"line":null},{"function":"onnx::shape_inference::ShapeInferenceImplBase::process","file":null,"line":null},{"function":"onnx::shape_inference::ShapeInferenceImplBase::process","file":null,"line":null},{"function":"onnx::shape_inference::InferShapesImpl","file":null,"line":null},{"function":"onnx::shape_inference::InferShapes","file":null,"line":null},{"function":"pybind11::cpp_function::initialize::{lambda}::_FUN","file":null,"line":null},{"function":"pybind11::cpp_function::dispatcher","file":null,"line":null}],"produced":null,"too_new":false,"executed":[],"answer":{},"log":"Segmentation fault\n","seconds":0.469,"retracted":false},"signature":"SIGSEGV in process < InferShapeForFunctionNode < InferShapeForFunctionNode","fixed_behaviour":null,"confirmed":false,"before_fix":null,"after_fix":null,"commits":{},"fix_diff":null,"patch_is_minimal":false,"releases":[{"label":"1.10.0","verdict":"pass","outcome":"ok","run":"1a62a5f0f1b49da155ad2e7d"},{"label":"1.10.1","verdict":"pass","outcome":"ok","run":"0b437797eca6b9ba6571e184"},{"label":"1.10.2","verdict":"pass","outcome":"ok","run":"d50baf525f0bdac6f3179411"},{"label":"1.11.0","verdict":"same","outcome":"crash","run":"5a6058ce9245bae7abaee35c"},{"label":"1.12.0","verdict":"pass","outcome":"ok","run":"885c3d08df02278b4c0ba7db"},{"label":"1.13.0","verdict":"pass","outcome":"ok","run":"fcfadd76cb27cf7fb776a7f7"},{"label":"1.13.1","verdict":"pass","outcome":"ok","run":"78ea7d26ef88562cd9abd1d5"},{"label":"1.14.0","verdict":"same","outcome":"crash","run":"f5b018ded55329af566ba5d4"},{"label":"1.14.1","verdict":"pass","outcome":"ok","run":"a1ae2468f7e867e3db86487c"},{"label":"1.15.0","verdict":"pass","outcome":"ok","run":"3dae019e054a7f295d47987c"},{"label":"1.16.0","verdict":"pass","outcome":"ok","run":"a81fcb1f865e3c04cfde1440"},{"label":"1.16.1","verdict":"pass","outcome":"ok","run":"71ba1e341c5aee691cc8b891"},{"label":"1.16.2","verdict":"pass","outcome":"ok","run":"e63fb6b9d1db4912bdf339f9"},{"label":"1.17.0","verdict":"pass","outcome":"ok","run":"b52009cb5908b0386802100a"},{"label":"1.18.0","verdict":"pass","outcome":"ok","run":"456d902a0ad72b99e11c331a"},{"label":"1.19.0","verdict":"pass","outcome":"ok","run":"138d03909f5636de935d15c5"},{"label":"1.19.1","verdict":"pass","outcome":"ok","run":"fd0aa74ee698bdfa9b654e1a"},{"label":"1.20.0","verdict":"pass","outcome":"ok","run":"b0b78b932aaf467789b62a73"},{"label":"1.20.1","verdict":"pass","outcome":"ok","run":"7febf0717f734deabbb98b13"},{"label":"1.21.0","verdict":"pass","outcome":"ok","run":"8c8c9b7db3c465deb9bfe69b"},{"label":"1.22.0","verdict":"pass","outcome":"ok","run":"0177a638d549b432ae97420e"},{"label":"1.23.0","verdict":"pass","outcome":"ok","run":"7e8735ff1d5ffe1f1843b1db"},{"label":"1.23.1","verdict":"pass","outcome":"ok","run":"a38e897dc074d2c10dd475d9"},{"label":"1.23.2","verdict":"pass","outcome":"ok","run":"696928ef4b6d9ae67147e179"},{"label":"1.24.0","verdict":"pass","outcome":"ok","run":"64d0b60a16f2a44f5909ccec"}],"runtimes":[{"label":"1.15.0","verdict":"same","outcome":"crash","run":"71d65f192494a7cd2d1d7614"},{"label":"1.15.1","verdict":"same","outcome":"crash","run":"ad0caff90ae0e6077036c5b0"},{"label":"1.16.0","verdict":"pass","outcome":"ok","run":"948cf5cdec16bab85e7d94ba"},{"label":"1.16.1","verdict":"pass","outcome":"ok","run":"b6b6bab8d8e5bffa8a7d2706"},{"label":"1.16.2","verdict":"pass","outcome":"ok","run":"2d6061065fb7137c54777f86"},{"label":"1.16.3","verdict":"pass","outcome":"ok","run":"82efe75959f93043575f7c65"},{"label":"1.17.0","verdict":"pass","outcome":"ok","run":"efbc48374a543ed35b79977c"},{"label":"1.17.1","verdict":"pass","outcome":"ok","run":"33a9d8d8c8936e71132d8ca9"},{"label":"1.17.3","verdict":"pass","outcome":"ok","run":"622b30026ace3f9cd4c25751"},{"label":"1.18.0","verdict":"pass","outcome":"ok","run":"ca926297003a4493ba16b3a4"},{"label":"1.18.1","verdict":"pass","outcome":"ok","run":"cebdd3f7eae7d9833ff21074"},{"label":"1.19.0","verdict":"pass","outcome":"ok","run":"0e2af4aa3dc60fe22bf7c6d3"},{"label":"1.19.2","verdict":"pass","outcome":"ok","run":"ff4ed18366507e4266cb13df"},{"label":"1.20.0","verdict":"pass","outcome":"ok","run":"dc38daefbdcfe6910e3aa63d"},{"label":"1.20.1","verdict":"pass","outcome":"ok","run":"b44d46c48403ee7efa5ced18"},{"label":"1.21.0","verdict":"pass","outcome":"ok","run":"f473555463b75b1d49b19413"},{"label":"1.21.1","verdict":"pass","outcome":"ok","run":"982b549fb544d06d5005fb8a"},{"label":"1.22.0","verdict":"pass","outcome":"ok","run":"c47bae812082fb31d72648a5"},{"label":"1.22.1","verdict":"pass","outcome":"ok","run":"4acb5ad5eb788f63f8a89081"},{"label":"1.23.0","verdict":"pass","outcome":"ok","run":"8c41f13e9d99a92297720636"},{"label":"1.23.1","verdict":"pass","outcome":"ok","run":"baa0dac5381a8116b93edd8a"},{"label":"1.23.2","verdict":"pass","outcome":"ok","run":"a025f537098e5a5197f476fe"},{"label":"1.24.1","verdict":"pass","outcome":"ok","run":"bb81f8d9fa8dbc78d48e804a"},{"label":"1.24.2","verdict":"pass","outcome":"ok","run":"5b4a8a186e32d893c795459e"},{"label":"1.24.3","verdict":"pass","outcome":"ok","run":"e0efb8568cc3df248b0120bc"},{"label":"1.24.4","verdict":"pass","outcome":"ok","run":"2a48ac035507d5ef31807c66"},{"label":"1.25.0","verdict":"pass","outcome":"ok","run":"aaca8de4028d6b896e08b74b"},{"label":"1.25.1","verdict":"pass","outcome":"ok","run":"8e20e3a3031313997fe61a11"},{"label":"1.26.0","verdict":"pass","outcome":"ok","run":"f6e1affa80319ddcdd9bcd08"},{"label":"1.27.0","verdict":"pass","outcome":"ok","run":"122fc47c9a1d11d29fc0f79c"},{"label":"1.28.0","verdict":"pass","outcome":"ok","run":"a6a585917cbba7a927375b95"},{"label":"1.29.0","verdict":"pass","outcome":"ok","run":"8f8ab7d56a79c177ca3c0880"},{"label":"1.30.0","verdict":"pass","outcome":"ok","run":"c4a6fc6548dc99ed7edd8c37"},{"label":"1.31.0","verdict":"pass","outcome":"ok","run":"1b09ab1a4b31050edb427e20"},{"label":"1.31.1","verdict":"pass","outcome":"ok","run":"c741bc800987a25051427db6"},{"label":"1.32.0","verdict":"pass","outcome":"ok","run":"2c8b8e5e8e73c86130ffe9b8"}],"windows":[{"releases":["1.11.0"],"outcome":"crash","signature":"SIGSEGV in InferShapeForFunctionNode < InferShapeForFunctionNode < InferShapesImpl"},{"releases":["1.14.0"],"outcome":"crash","signature":"SIGSEGV in process < InferShapeForFunctionNode < InferShapeForFunctionNode"}],"searched":[],"scope":null,"flavour":null,"onnx_action":"infer","proven_in_runtime":false,"triage":{"headline":"Every layer accepts the model.","first_caught_by":null,"owner":null,"certain":true,"node":null,"reason":null,"because":null,"layers":[{"name":"parse","title":"Parse","on":"onnx 1.24.0","outcome":"ok","reason":null,"message":null,"run":"70de24f70615dc3caf2d5426"},{"name":"check","title":"Checker","on":"onnx 1.24.0","outcome":"ok","reason":null,"message":null,"run":"70de24f70615dc3caf2d5426"},{"name":"check-full","title":"Full check","on":"onnx 1.24.0","outcome":"ok","reason":null,"message":null,"run":"4e6525e186f02f701115166c"},{"name":"infer-strict","title":"Strict inference","on":"onnx 1.24.0","outcome":"ok","reason":null,"message":null,"run":"954d0e08d5494b822ea9b2cf"},{"name":"infer-data-prop","title":"Data propagation","on":"onnx 1.24.0","outcome":"ok","reason":null,"message":null,"run":"09a57564f10ae47b87223f7a"},{"name":"ort-load","title":"ORT session","on":"ORT 1.32.0","outcome":"ok","reason":null,"message":null,"run":"2c8b8e5e8e73c86130ffe9b8"},{"name":"ort-run","title":"ORT run","on":"ORT 1.32.0","outcome":"ok","reason":null,"message":null,"run":"6074e1211e8e757fd0c8bb4e"}],"reference":{"name":"reference","title":"Reference evaluator","on":"onnx 1.24.0","outcome":"ok","reason":null,"message":null,"run":"0326b4d4a1d39fe4d7cd4f7e"},"gaps":[],"notes":["Values were made up for ''ceiling'', ''level''. Give real ones with --inputs."],"repro":"25de65bfe52fe7aa67092750","model":"crashing.onnxtxt"},"workarounds":[{"name":"optimization","description":"Lower the graph optimisation level: it fails at every level.","works":false,"repro":null},{"name":"inline","description":"Inline the local functions with onnx.inliner.","works":true,"repro":"1e36ff89b3d47e880e1239fb"}],"duplicate_of":null,"notes":["ONNX Runtime 1.15.1 embeds ONNX 1.14.0, or one close to it: its newest opset is that release line''s, and this was the line''s newest release then. That ONNX fails by itself too, in `infer`."],"command":"onnx-bisect find crashing.onnxtxt --action ort-load --runtime 1.15.1 --repo published --releases-only"}', NULL, '2026-12-26 21:37:38.174843+00');


--
-- Data for Name: job_runs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.job_runs VALUES (1, 1, '9d52672685d1c4d9432c3305');
INSERT INTO public.job_runs VALUES (2, 1, '0ff100b593d73cdbaf96f1d1');
INSERT INTO public.job_runs VALUES (3, 1, '3322d02b092912f2fe5d635a');
INSERT INTO public.job_runs VALUES (4, 1, '340d1fac8b0be908d206588a');
INSERT INTO public.job_runs VALUES (5, 1, 'e61c2eea00ef375454a2c2bc');
INSERT INTO public.job_runs VALUES (6, 1, 'a884747656fa486f53c14b3b');
INSERT INTO public.job_runs VALUES (7, 1, '5a359e3b342beec29859a608');
INSERT INTO public.job_runs VALUES (8, 1, '6e5377ce2daac8e355fb19e2');
INSERT INTO public.job_runs VALUES (9, 1, 'a50f5d4ffaab9743cd5e7197');
INSERT INTO public.job_runs VALUES (10, 1, '68c203a979b4b7c9705da5c6');
INSERT INTO public.job_runs VALUES (11, 1, '1862bd5e6b248ef253df22a3');
INSERT INTO public.job_runs VALUES (12, 1, '193fb44d5149d064e053db23');
INSERT INTO public.job_runs VALUES (13, 1, '2d5d0d7b78a56f713596a31e');
INSERT INTO public.job_runs VALUES (14, 1, '0536dbab33ca89d1df376938');
INSERT INTO public.job_runs VALUES (15, 1, 'd54b42b45c31519d979e202b');
INSERT INTO public.job_runs VALUES (16, 1, 'f47cda5d14962624f6390df0');
INSERT INTO public.job_runs VALUES (17, 1, 'b1a57f344c22aa471303df08');
INSERT INTO public.job_runs VALUES (18, 1, '617a88a31a8b6695f086c70b');
INSERT INTO public.job_runs VALUES (19, 1, 'da53ed862cb1500da070ff04');
INSERT INTO public.job_runs VALUES (20, 1, '85d6236f7d48ec1c1d2a8f01');
INSERT INTO public.job_runs VALUES (21, 1, '8b8c1b6c257b743836e3bbed');
INSERT INTO public.job_runs VALUES (22, 1, '879555a21a3f95733bbffa08');
INSERT INTO public.job_runs VALUES (23, 1, 'b2ccd3955238f197800a1072');
INSERT INTO public.job_runs VALUES (24, 1, '844288b9f229230f663784cd');
INSERT INTO public.job_runs VALUES (25, 1, 'c53e9dad6d4c91198dc90026');
INSERT INTO public.job_runs VALUES (26, 1, '9792152c9f4f8f19f4932c39');
INSERT INTO public.job_runs VALUES (27, 1, '54aba1979f7ba71449fb0586');
INSERT INTO public.job_runs VALUES (28, 1, '5f404c42d39da2a842ef6203');
INSERT INTO public.job_runs VALUES (29, 1, 'd193ef822b4858aa7380fa8b');
INSERT INTO public.job_runs VALUES (30, 1, 'f56833698f6a9c23e3f400f8');
INSERT INTO public.job_runs VALUES (31, 1, '90ab0d70589066a23c08467d');
INSERT INTO public.job_runs VALUES (32, 1, '863711228a071f292c3c9da9');
INSERT INTO public.job_runs VALUES (33, 1, '0951c2a2d1ca92f2234622f8');
INSERT INTO public.job_runs VALUES (34, 1, '7f6cfae7ee9ddc638178049d');
INSERT INTO public.job_runs VALUES (35, 1, '2324b1d6a1471bb11c8b4343');
INSERT INTO public.job_runs VALUES (36, 1, '3bf74c3f8432ad8344d9c5eb');
INSERT INTO public.job_runs VALUES (37, 2, '879555a21a3f95733bbffa08');
INSERT INTO public.job_runs VALUES (38, 2, 'e8e1b38cacbf9972745fde25');
INSERT INTO public.job_runs VALUES (39, 2, 'bf3b8c367400f2b91d63c416');
INSERT INTO public.job_runs VALUES (40, 2, 'd470f09fa840fdd17de76552');
INSERT INTO public.job_runs VALUES (41, 2, 'b2ccd3955238f197800a1072');
INSERT INTO public.job_runs VALUES (42, 2, 'b1a57f344c22aa471303df08');
INSERT INTO public.job_runs VALUES (43, 2, 'e1430916ca9c020fa4109b1c');
INSERT INTO public.job_runs VALUES (44, 2, '1af809e3b89ddd33cb12c7de');
INSERT INTO public.job_runs VALUES (45, 3, '47ee0c5e027f2df7df234c9f');
INSERT INTO public.job_runs VALUES (46, 3, 'b57543e5c0a0e9564979e57e');
INSERT INTO public.job_runs VALUES (47, 3, '861e41f7e45b5bf3fa89acfb');
INSERT INTO public.job_runs VALUES (48, 3, 'ad162e2c698e856050ad5717');
INSERT INTO public.job_runs VALUES (49, 3, '3ee8a49659b7f2f367a6773b');
INSERT INTO public.job_runs VALUES (50, 3, 'b7f4c5a1b61c3420743a7edc');
INSERT INTO public.job_runs VALUES (51, 3, '77ef9e2cd9ea5fbfe815cb29');
INSERT INTO public.job_runs VALUES (52, 3, '93a72b845ca82d0cf55ee01f');
INSERT INTO public.job_runs VALUES (53, 3, 'd313e65fafd29aa2aba90b3d');
INSERT INTO public.job_runs VALUES (54, 3, 'be18aaf0cea7b709141c9e45');
INSERT INTO public.job_runs VALUES (55, 3, '9be8e814fa48b894ebde101a');
INSERT INTO public.job_runs VALUES (56, 3, '14f7f4f047c778159d0a760c');
INSERT INTO public.job_runs VALUES (57, 3, '4f49d6b686ba054c292d3dee');
INSERT INTO public.job_runs VALUES (58, 3, '741ff2884b679719277a70e3');
INSERT INTO public.job_runs VALUES (59, 3, '8eb23868a501bad02331bdbd');
INSERT INTO public.job_runs VALUES (60, 3, 'f31ebb47dc773358b7b044b3');
INSERT INTO public.job_runs VALUES (61, 3, 'aef189139b39a96415b2573c');
INSERT INTO public.job_runs VALUES (62, 3, '7146192814c5f10fc5170cc5');
INSERT INTO public.job_runs VALUES (63, 3, '1ffd64203a5eb3e80cc36a61');
INSERT INTO public.job_runs VALUES (64, 3, '395af5c454afc4d53af995db');
INSERT INTO public.job_runs VALUES (65, 3, 'fee3e42b356119c03712de47');
INSERT INTO public.job_runs VALUES (66, 3, '05a26fe78a3606e8b849b6bf');
INSERT INTO public.job_runs VALUES (67, 3, '839620fb4aa64c565231bc0f');
INSERT INTO public.job_runs VALUES (68, 3, 'cdd21e4d8dfb044963e2d1fb');
INSERT INTO public.job_runs VALUES (69, 3, 'abccbac0aa3649525ca08c87');
INSERT INTO public.job_runs VALUES (70, 4, 'aef189139b39a96415b2573c');
INSERT INTO public.job_runs VALUES (71, 4, '7146192814c5f10fc5170cc5');
INSERT INTO public.job_runs VALUES (72, 4, '1ffd64203a5eb3e80cc36a61');
INSERT INTO public.job_runs VALUES (73, 4, '395af5c454afc4d53af995db');
INSERT INTO public.job_runs VALUES (74, 4, '4f49d6b686ba054c292d3dee');
INSERT INTO public.job_runs VALUES (75, 4, '2d5d0d7b78a56f713596a31e');
INSERT INTO public.job_runs VALUES (76, 4, 'abccbac0aa3649525ca08c87');
INSERT INTO public.job_runs VALUES (77, 4, '563e41d2d7a0f9ac09b16d54');
INSERT INTO public.job_runs VALUES (78, 3, '90350399020d831133f70df3');
INSERT INTO public.job_runs VALUES (79, 7, 'aea0b0d640fcdd0895a1aa27');
INSERT INTO public.job_runs VALUES (80, 8, 'f5b018ded55329af566ba5d4');
INSERT INTO public.job_runs VALUES (81, 9, '567c7c4392aa4059bbe1ff63');
INSERT INTO public.job_runs VALUES (82, 10, '70de24f70615dc3caf2d5426');
INSERT INTO public.job_runs VALUES (83, 10, '4e6525e186f02f701115166c');
INSERT INTO public.job_runs VALUES (84, 10, '954d0e08d5494b822ea9b2cf');
INSERT INTO public.job_runs VALUES (85, 10, '09a57564f10ae47b87223f7a');
INSERT INTO public.job_runs VALUES (86, 10, '2c8b8e5e8e73c86130ffe9b8');
INSERT INTO public.job_runs VALUES (87, 10, '6074e1211e8e757fd0c8bb4e');
INSERT INTO public.job_runs VALUES (88, 10, '0326b4d4a1d39fe4d7cd4f7e');
INSERT INTO public.job_runs VALUES (89, 10, '71d65f192494a7cd2d1d7614');
INSERT INTO public.job_runs VALUES (90, 10, 'ad0caff90ae0e6077036c5b0');
INSERT INTO public.job_runs VALUES (91, 10, '948cf5cdec16bab85e7d94ba');
INSERT INTO public.job_runs VALUES (92, 10, 'b6b6bab8d8e5bffa8a7d2706');
INSERT INTO public.job_runs VALUES (93, 10, '2d6061065fb7137c54777f86');
INSERT INTO public.job_runs VALUES (94, 10, '82efe75959f93043575f7c65');
INSERT INTO public.job_runs VALUES (95, 10, 'efbc48374a543ed35b79977c');
INSERT INTO public.job_runs VALUES (96, 10, '33a9d8d8c8936e71132d8ca9');
INSERT INTO public.job_runs VALUES (97, 10, '622b30026ace3f9cd4c25751');
INSERT INTO public.job_runs VALUES (98, 10, 'ca926297003a4493ba16b3a4');
INSERT INTO public.job_runs VALUES (99, 10, 'cebdd3f7eae7d9833ff21074');
INSERT INTO public.job_runs VALUES (100, 10, '0e2af4aa3dc60fe22bf7c6d3');
INSERT INTO public.job_runs VALUES (101, 10, 'ff4ed18366507e4266cb13df');
INSERT INTO public.job_runs VALUES (102, 10, 'dc38daefbdcfe6910e3aa63d');
INSERT INTO public.job_runs VALUES (103, 10, 'b44d46c48403ee7efa5ced18');
INSERT INTO public.job_runs VALUES (104, 10, 'f473555463b75b1d49b19413');
INSERT INTO public.job_runs VALUES (105, 10, '982b549fb544d06d5005fb8a');
INSERT INTO public.job_runs VALUES (106, 10, 'c47bae812082fb31d72648a5');
INSERT INTO public.job_runs VALUES (107, 10, '4acb5ad5eb788f63f8a89081');
INSERT INTO public.job_runs VALUES (108, 10, '8c41f13e9d99a92297720636');
INSERT INTO public.job_runs VALUES (109, 10, 'baa0dac5381a8116b93edd8a');
INSERT INTO public.job_runs VALUES (110, 10, 'a025f537098e5a5197f476fe');
INSERT INTO public.job_runs VALUES (111, 10, 'bb81f8d9fa8dbc78d48e804a');
INSERT INTO public.job_runs VALUES (112, 10, '5b4a8a186e32d893c795459e');
INSERT INTO public.job_runs VALUES (113, 10, 'e0efb8568cc3df248b0120bc');
INSERT INTO public.job_runs VALUES (114, 10, '2a48ac035507d5ef31807c66');
INSERT INTO public.job_runs VALUES (115, 10, 'aaca8de4028d6b896e08b74b');
INSERT INTO public.job_runs VALUES (116, 10, '8e20e3a3031313997fe61a11');
INSERT INTO public.job_runs VALUES (117, 10, 'f6e1affa80319ddcdd9bcd08');
INSERT INTO public.job_runs VALUES (118, 10, '122fc47c9a1d11d29fc0f79c');
INSERT INTO public.job_runs VALUES (119, 10, 'a6a585917cbba7a927375b95');
INSERT INTO public.job_runs VALUES (120, 10, '8f8ab7d56a79c177ca3c0880');
INSERT INTO public.job_runs VALUES (121, 10, 'c4a6fc6548dc99ed7edd8c37');
INSERT INTO public.job_runs VALUES (122, 10, '1b09ab1a4b31050edb427e20');
INSERT INTO public.job_runs VALUES (123, 10, 'c741bc800987a25051427db6');
INSERT INTO public.job_runs VALUES (124, 10, 'a0a7b09a7005379f7d729baf');
INSERT INTO public.job_runs VALUES (125, 10, 'd44084b84ae8dce838092d60');
INSERT INTO public.job_runs VALUES (126, 10, 'de7c824b6e178709c3574c7d');
INSERT INTO public.job_runs VALUES (127, 10, '2f6ccf756a25a1018d6d7b84');
INSERT INTO public.job_runs VALUES (128, 10, '0662bdf162b782db6caa8183');
INSERT INTO public.job_runs VALUES (129, 10, '31b228a0c0bc390159806726');
INSERT INTO public.job_runs VALUES (130, 10, 'a31479b31d4e228a9704eb40');
INSERT INTO public.job_runs VALUES (131, 10, '6f2f6616ad62411cc6362420');
INSERT INTO public.job_runs VALUES (132, 10, '1fdec953af0e20371c26ec36');
INSERT INTO public.job_runs VALUES (133, 10, 'f5b018ded55329af566ba5d4');
INSERT INTO public.job_runs VALUES (134, 10, 'f1a0b584c46f2d75613a364d');
INSERT INTO public.job_runs VALUES (135, 10, '1e4fa2e5d6c4391f85904cb4');
INSERT INTO public.job_runs VALUES (136, 10, '1a62a5f0f1b49da155ad2e7d');
INSERT INTO public.job_runs VALUES (137, 10, '0b437797eca6b9ba6571e184');
INSERT INTO public.job_runs VALUES (138, 10, 'd50baf525f0bdac6f3179411');
INSERT INTO public.job_runs VALUES (139, 10, '5a6058ce9245bae7abaee35c');
INSERT INTO public.job_runs VALUES (140, 10, '885c3d08df02278b4c0ba7db');
INSERT INTO public.job_runs VALUES (141, 10, 'fcfadd76cb27cf7fb776a7f7');
INSERT INTO public.job_runs VALUES (142, 10, '78ea7d26ef88562cd9abd1d5');
INSERT INTO public.job_runs VALUES (143, 10, 'a1ae2468f7e867e3db86487c');
INSERT INTO public.job_runs VALUES (144, 10, '3dae019e054a7f295d47987c');
INSERT INTO public.job_runs VALUES (145, 10, 'a81fcb1f865e3c04cfde1440');
INSERT INTO public.job_runs VALUES (146, 10, '71ba1e341c5aee691cc8b891');
INSERT INTO public.job_runs VALUES (147, 10, 'e63fb6b9d1db4912bdf339f9');
INSERT INTO public.job_runs VALUES (148, 10, 'b52009cb5908b0386802100a');
INSERT INTO public.job_runs VALUES (149, 10, '456d902a0ad72b99e11c331a');
INSERT INTO public.job_runs VALUES (150, 10, '138d03909f5636de935d15c5');
INSERT INTO public.job_runs VALUES (151, 10, '4e4cdd18ab1c298116a343e1');
INSERT INTO public.job_runs VALUES (152, 10, 'fd0aa74ee698bdfa9b654e1a');
INSERT INTO public.job_runs VALUES (153, 10, '85f9f32ecf3bce2d39c5a94c');
INSERT INTO public.job_runs VALUES (154, 10, '649c0e8ee982dac74e0aed61');
INSERT INTO public.job_runs VALUES (155, 10, 'b0b78b932aaf467789b62a73');
INSERT INTO public.job_runs VALUES (156, 10, '2028ca4cb5acb6533b2cbf1d');
INSERT INTO public.job_runs VALUES (157, 10, '7febf0717f734deabbb98b13');
INSERT INTO public.job_runs VALUES (158, 10, '1af62dfaf39e4007e7fcc512');
INSERT INTO public.job_runs VALUES (159, 10, '5f674c01549d5f4a123f7335');
INSERT INTO public.job_runs VALUES (160, 10, '33ee41c6477aab40cbbba092');
INSERT INTO public.job_runs VALUES (161, 10, '1e7af0d2ff14db8296e33939');
INSERT INTO public.job_runs VALUES (162, 10, '8c8c9b7db3c465deb9bfe69b');
INSERT INTO public.job_runs VALUES (163, 10, '8c9b8f8428e293d4b981d6c2');
INSERT INTO public.job_runs VALUES (164, 10, 'a2d459270992cf0a09bc2992');
INSERT INTO public.job_runs VALUES (165, 10, '0177a638d549b432ae97420e');
INSERT INTO public.job_runs VALUES (166, 10, '4edd4eda37b4be3236cd8125');
INSERT INTO public.job_runs VALUES (167, 10, '7e8735ff1d5ffe1f1843b1db');
INSERT INTO public.job_runs VALUES (168, 10, 'a38e897dc074d2c10dd475d9');
INSERT INTO public.job_runs VALUES (169, 10, '696928ef4b6d9ae67147e179');
INSERT INTO public.job_runs VALUES (170, 10, '64d0b60a16f2a44f5909ccec');
INSERT INTO public.job_runs VALUES (171, 10, 'fcf72c8a6161076f504f0074');
INSERT INTO public.job_runs VALUES (172, 10, '3b951eef68b898de39e628d8');
INSERT INTO public.job_runs VALUES (173, 10, '02de7c7f4a977c39d6bbf452');
INSERT INTO public.job_runs VALUES (174, 11, '1a62a5f0f1b49da155ad2e7d');
INSERT INTO public.job_runs VALUES (175, 11, '0b437797eca6b9ba6571e184');
INSERT INTO public.job_runs VALUES (176, 11, 'd50baf525f0bdac6f3179411');
INSERT INTO public.job_runs VALUES (177, 11, '5a6058ce9245bae7abaee35c');
INSERT INTO public.job_runs VALUES (178, 11, '885c3d08df02278b4c0ba7db');
INSERT INTO public.job_runs VALUES (179, 11, 'fcfadd76cb27cf7fb776a7f7');
INSERT INTO public.job_runs VALUES (180, 11, '78ea7d26ef88562cd9abd1d5');
INSERT INTO public.job_runs VALUES (181, 11, 'f5b018ded55329af566ba5d4');
INSERT INTO public.job_runs VALUES (182, 11, 'a1ae2468f7e867e3db86487c');
INSERT INTO public.job_runs VALUES (183, 11, '3dae019e054a7f295d47987c');
INSERT INTO public.job_runs VALUES (184, 11, 'a81fcb1f865e3c04cfde1440');
INSERT INTO public.job_runs VALUES (185, 11, '71ba1e341c5aee691cc8b891');
INSERT INTO public.job_runs VALUES (186, 11, 'e63fb6b9d1db4912bdf339f9');
INSERT INTO public.job_runs VALUES (187, 11, 'b52009cb5908b0386802100a');
INSERT INTO public.job_runs VALUES (188, 11, '456d902a0ad72b99e11c331a');
INSERT INTO public.job_runs VALUES (189, 11, '138d03909f5636de935d15c5');
INSERT INTO public.job_runs VALUES (190, 11, '4e4cdd18ab1c298116a343e1');
INSERT INTO public.job_runs VALUES (191, 11, 'fd0aa74ee698bdfa9b654e1a');
INSERT INTO public.job_runs VALUES (192, 11, '85f9f32ecf3bce2d39c5a94c');
INSERT INTO public.job_runs VALUES (193, 11, '649c0e8ee982dac74e0aed61');
INSERT INTO public.job_runs VALUES (194, 11, 'b0b78b932aaf467789b62a73');
INSERT INTO public.job_runs VALUES (195, 11, '2028ca4cb5acb6533b2cbf1d');
INSERT INTO public.job_runs VALUES (196, 11, '7febf0717f734deabbb98b13');
INSERT INTO public.job_runs VALUES (197, 11, '1af62dfaf39e4007e7fcc512');
INSERT INTO public.job_runs VALUES (198, 11, '5f674c01549d5f4a123f7335');
INSERT INTO public.job_runs VALUES (199, 11, '33ee41c6477aab40cbbba092');
INSERT INTO public.job_runs VALUES (200, 11, '1e7af0d2ff14db8296e33939');
INSERT INTO public.job_runs VALUES (201, 11, '8c8c9b7db3c465deb9bfe69b');
INSERT INTO public.job_runs VALUES (202, 11, '8c9b8f8428e293d4b981d6c2');
INSERT INTO public.job_runs VALUES (203, 11, 'a2d459270992cf0a09bc2992');
INSERT INTO public.job_runs VALUES (204, 11, '0177a638d549b432ae97420e');
INSERT INTO public.job_runs VALUES (205, 11, '4edd4eda37b4be3236cd8125');
INSERT INTO public.job_runs VALUES (206, 11, '7e8735ff1d5ffe1f1843b1db');
INSERT INTO public.job_runs VALUES (207, 11, 'a38e897dc074d2c10dd475d9');
INSERT INTO public.job_runs VALUES (208, 11, '696928ef4b6d9ae67147e179');
INSERT INTO public.job_runs VALUES (209, 11, '64d0b60a16f2a44f5909ccec');
INSERT INTO public.job_runs VALUES (210, 11, 'fcf72c8a6161076f504f0074');
INSERT INTO public.job_runs VALUES (211, 11, '3b951eef68b898de39e628d8');
INSERT INTO public.job_runs VALUES (212, 11, '02de7c7f4a977c39d6bbf452');
INSERT INTO public.job_runs VALUES (213, 11, 'a2ebeb65f4fdef48991c93e3');
INSERT INTO public.job_runs VALUES (214, 11, 'f8410bf0f3b4cae16b4770bb');
INSERT INTO public.job_runs VALUES (215, 12, 'b44d46c48403ee7efa5ced18');
INSERT INTO public.job_runs VALUES (216, 12, '0326b4d4a1d39fe4d7cd4f7e');
INSERT INTO public.job_runs VALUES (217, 12, 'e08b14ca24d7c2917b566b72');
INSERT INTO public.job_runs VALUES (218, 12, '3f21ecfcb771e0d088bb3da1');
INSERT INTO public.job_runs VALUES (219, 12, 'f9c409e49ff280b0500a0bf8');
INSERT INTO public.job_runs VALUES (220, 12, '99f23e67c28ffc30a0ed2d76');
INSERT INTO public.job_runs VALUES (221, 12, 'd1a599d1c378d8223815fa9b');
INSERT INTO public.job_runs VALUES (222, 13, 'b44d46c48403ee7efa5ced18');
INSERT INTO public.job_runs VALUES (223, 13, 'f473555463b75b1d49b19413');
INSERT INTO public.job_runs VALUES (224, 13, 'b12191dc3f80f8eb44c656f8');
INSERT INTO public.job_runs VALUES (225, 13, '75c79e8bfe1caafd1899dc39');
INSERT INTO public.job_runs VALUES (226, 13, 'f2252fac66088e81bcca45e4');
INSERT INTO public.job_runs VALUES (227, 13, '7eafc13f941dce4354444e19');
INSERT INTO public.job_runs VALUES (228, 14, 'c6327c126627718231d831cd');
INSERT INTO public.job_runs VALUES (229, 14, 'd952e0433dbb88ccb3ffb96e');
INSERT INTO public.job_runs VALUES (230, 14, '72bccc216e5907889becfd4a');
INSERT INTO public.job_runs VALUES (231, 14, 'aea2c30b58c812b1db244b8a');
INSERT INTO public.job_runs VALUES (232, 14, 'abae15d1708aab8ff24cdc0e');
INSERT INTO public.job_runs VALUES (233, 14, 'c6f34de086aa60f48835948a');
INSERT INTO public.job_runs VALUES (234, 14, '5b8e40a1e98b83d41de891ef');
INSERT INTO public.job_runs VALUES (235, 14, '55b1d042204ec05bf52938da');
INSERT INTO public.job_runs VALUES (236, 14, '33108cbffcdf89443cf434f1');
INSERT INTO public.job_runs VALUES (237, 14, '0f477e41eab12e2a70a0b2a4');
INSERT INTO public.job_runs VALUES (238, 14, 'bef5e69546daa4794574595f');
INSERT INTO public.job_runs VALUES (239, 14, '48c1e1d08bed86b7c8824870');
INSERT INTO public.job_runs VALUES (240, 14, 'f89261db99fda9ebcf78a106');


--
-- Data for Name: jobs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.jobs VALUES (2, '1e62c3c0d9fd41a6687292b7', 'backports', '947c06c58d36a7b4ab78c74f', '{"action":"infer","flavour":"hardened","fix":"fb121d5ab68fa5ae8bdd5b3cc32b8f46ff94e8ae"}', 'follow-up', 1, 'done', '{}', '{"headline":"The fix in fb121d5ab. 1.5, 1.4: already fixed; 1.3: needs the pick.","branches":[{"branch":"1.5","state":"already_fixed","commit":"bac9635b14fbc7554d917b0106e2c25fff749d59","label":"bac9635b1","reason":"The model passes. fb121d5ab brought the fix: the branch descends from it.","fails":false,"runtimes":[],"carrier":{"id":"fb121d5ab68fa5ae8bdd5b3cc32b8f46ff94e8ae","label":"fb121d5ab","subject":"Change 9 (#9)","date":"2023-11-14","url":null,"pull_request":9,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]},"recognised_by":"ancestry","method":null,"picks":[],"other_repros_checked":0,"commands":[],"patch":null,"runtime_patch":null,"pull_request":null,"conflicts":[],"breaks":[]},{"branch":"1.4","state":"already_fixed","commit":"cdd4ec8c82acc721a9fddd9e44beb818fd5b4ec6","label":"cdd4ec8c8","reason":"The model passes. fb121d5ab brought the fix: the branch descends from it.","fails":false,"runtimes":[],"carrier":{"id":"fb121d5ab68fa5ae8bdd5b3cc32b8f46ff94e8ae","label":"fb121d5ab","subject":"Change 9 (#9)","date":"2023-11-14","url":null,"pull_request":9,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]},"recognised_by":"ancestry","method":null,"picks":[],"other_repros_checked":0,"commands":[],"patch":null,"runtime_patch":null,"pull_request":null,"conflicts":[],"breaks":[]},{"branch":"1.3","state":"needs_pick","commit":"6b77508cd3de7f1be6a068cbb7263b3bfcd48d6a","label":"6b77508cd","reason":"The model fails. The fix''s minimal patch applies, builds and mends it.","fails":true,"runtimes":[],"carrier":null,"recognised_by":null,"method":"minimal_patch","picks":[],"other_repros_checked":0,"commands":["git switch -c backport-1.3 6b77508cd3de7f1be6a068cbb7263b3bfcd48d6a","git am 1.3.patch"],"patch":"From 0000000000000000000000000000000000000000 Mon Sep 17 00:00:00 2001\nFrom: onnx-bisect <onnx-bisect@localhost>\nDate: Tue, 14 Nov 2023 00:00:00 +0000\nSubject: [PATCH] Change 9 (#9)\n\nThe fewest hunks of fb121d5ab68fa5ae8bdd5b3cc32b8f46ff94e8ae that mend the failure.\n---\n onnx/shape_inference/infer.cc | 1 -\n 1 file changed, 1 deletion(-)\n\ndiff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 77623c6..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(all);\n }\n","runtime_patch":"diff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 77623c6..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(all);\n }\n","pull_request":"# [1.3] Change 9 (\\#9)\n\nThe fewest hunks of `fb121d5ab` Change 9 (\\#9) (2023-11-14) that mend this model; the whole may mend more.\n\nOn `6b77508cd`, `infer` fails for `model.onnxtxt`:\n\n```\nSIGSEGV in infer\n  onnx::infer at onnx/shape_inference/infer.cc:2\n```\n\nWith this change the branch builds and the failure is gone. ONNX''s own tests were not run.\n","conflicts":[],"breaks":[]}],"repro":"947c06c58d36a7b4ab78c74f","model":"model.onnxtxt","action":"infer","expect":[],"history":"/stored-root/onnx","fix":{"id":"fb121d5ab68fa5ae8bdd5b3cc32b8f46ff94e8ae","label":"fb121d5ab","subject":"Change 9 (#9)","date":"2023-11-14","url":null,"pull_request":9,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]},"signature":"SIGSEGV in infer"}', 'The fix in fb121d5ab. 1.5, 1.4: already fixed; 1.3: needs the pick.', NULL, 0, 1, '2026-12-26 21:36:41.845845+00', '2026-12-26 21:36:41.908997+00', '2026-12-26 21:36:44.007451+00');
INSERT INTO public.jobs VALUES (1, '9d170b078ecfb3f5f1909278', 'find', '947c06c58d36a7b4ab78c74f', '{"action":"infer","introduced":true}', 'request', 0, 'done', '{"releases":[{"label":"1.1.0","verdict":"pass","outcome":"ok","run":"6e5377ce2daac8e355fb19e2"},{"label":"1.2.0","verdict":"same","outcome":"crash","run":"a50f5d4ffaab9743cd5e7197"},{"label":"1.3.0","verdict":"same","outcome":"crash","run":"68c203a979b4b7c9705da5c6"},{"label":"1.4.0","verdict":"pass","outcome":"ok","run":"1862bd5e6b248ef253df22a3"},{"label":"1.5.0","verdict":"pass","outcome":"ok","run":"193fb44d5149d064e053db23"}]}', '{"headline":"A bug in ONNX: infer crashes (SIGSEGV) in ONNX 1.2.0 and 1.3.0; fixed in ONNX 1.4.0 by fb121d5ab.","status":"fixed","owner":"onnx","affected_releases":["1.2.0","1.3.0"],"first_fixed_release":"1.4.0","affected_runtimes":[],"first_fixed_runtime":"1.20.1","fix_commit":"fb121d5ab68fa5ae8bdd5b3cc32b8f46ff94e8ae","stops_failing_commit":"fb121d5ab68fa5ae8bdd5b3cc32b8f46ff94e8ae","introduced_commit":"b82370a165347ae8d0d7b8bfccd4d9a39a5bc8a5","candidates":[],"introduced_candidates":[],"patch":"diff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 77623c6..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(all);\n }\n","patch_base":"fbb231ca176afaaa74845868d16be72821852210","builds":8,"repro":"947c06c58d36a7b4ab78c74f","model":"model.onnxtxt","action":"infer","expect":[],"history":"/stored-root/onnx","bad":"1.3.0","failure":{"outcome":"crash","stage":"infer","signal":"SIGSEGV","message":null,"stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}],"produced":null,"too_new":false,"executed":[],"answer":{},"log":"","seconds":0.0,"retracted":false},"signature":"SIGSEGV in infer","fixed_behaviour":null,"confirmed":true,"before_fix":"fbb231ca176afaaa74845868d16be72821852210","after_fix":"fb121d5ab68fa5ae8bdd5b3cc32b8f46ff94e8ae","commits":{"fbb231ca176afaaa74845868d16be72821852210":{"id":"fbb231ca176afaaa74845868d16be72821852210","label":"fbb231ca1","subject":"Change 8 (#8)","date":"2023-11-14","url":null,"pull_request":8,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]},"fb121d5ab68fa5ae8bdd5b3cc32b8f46ff94e8ae":{"id":"fb121d5ab68fa5ae8bdd5b3cc32b8f46ff94e8ae","label":"fb121d5ab","subject":"Change 9 (#9)","date":"2023-11-14","url":null,"pull_request":9,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]},"6179ed8efd0a6a7433bee24bc3e932b5ac437ca3":{"id":"6179ed8efd0a6a7433bee24bc3e932b5ac437ca3","label":"6179ed8ef","subject":"Change 2 (#2)","date":"2023-11-14","url":null,"pull_request":2,"pull_request_url":null,"paths":["onnx/misc.cc"]},"b82370a165347ae8d0d7b8bfccd4d9a39a5bc8a5":{"id":"b82370a165347ae8d0d7b8bfccd4d9a39a5bc8a5","label":"b82370a16","subject":"Change 3 (#3)","date":"2023-11-14","url":null,"pull_request":3,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]}},"fix_diff":"diff --git a/onnx/misc.cc b/onnx/misc.cc\nindex 3df21c9..ac02233 100644\n--- a/onnx/misc.cc\n+++ b/onnx/misc.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  step(8);\n+  step(9);\n }\ndiff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 77623c6..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(all);\n }\n","patch_is_minimal":true,"releases":[{"label":"1.1.0","verdict":"pass","outcome":"ok","run":"6e5377ce2daac8e355fb19e2"},{"label":"1.2.0","verdict":"same","outcome":"crash","run":"a50f5d4ffaab9743cd5e7197"},{"label":"1.3.0","verdict":"same","outcome":"crash","run":"68c203a979b4b7c9705da5c6"},{"label":"1.4.0","verdict":"pass","outcome":"ok","run":"1862bd5e6b248ef253df22a3"},{"label":"1.5.0","verdict":"pass","outcome":"ok","run":"193fb44d5149d064e053db23"}],"runtimes":[],"windows":[{"releases":["1.2.0","1.3.0"],"outcome":"crash","signature":"SIGSEGV in infer"}],"searched":[{"label":"9c2272dae","verdict":"same","outcome":"crash","run":"b1a57f344c22aa471303df08"},{"label":"c53825480","verdict":null,"outcome":null,"run":null},{"label":"fbb231ca1","verdict":"same","outcome":"crash","run":"879555a21a3f95733bbffa08"},{"label":"fb121d5ab","verdict":"pass","outcome":"ok","run":"b2ccd3955238f197800a1072"}],"scope":{"family":"infer","operators":["Relu"],"changed":[]},"flavour":"hardened","onnx_action":null,"proven_in_runtime":false,"triage":{"headline":"Every layer accepts the model.","first_caught_by":null,"owner":null,"certain":true,"node":null,"reason":null,"because":null,"layers":[{"name":"parse","title":"Parse","on":"onnx 1.5.0","outcome":"ok","reason":null,"message":null,"run":"9d52672685d1c4d9432c3305"},{"name":"check","title":"Checker","on":"onnx 1.5.0","outcome":"ok","reason":null,"message":null,"run":"9d52672685d1c4d9432c3305"},{"name":"check-full","title":"Full check","on":"onnx 1.5.0","outcome":"ok","reason":null,"message":null,"run":"0ff100b593d73cdbaf96f1d1"},{"name":"infer-strict","title":"Strict inference","on":"onnx 1.5.0","outcome":"ok","reason":null,"message":null,"run":"3322d02b092912f2fe5d635a"},{"name":"infer-data-prop","title":"Data propagation","on":"onnx 1.5.0","outcome":"ok","reason":null,"message":null,"run":"340d1fac8b0be908d206588a"},{"name":"ort-load","title":"ORT session","on":"ORT 1.20.1","outcome":"ok","reason":null,"message":null,"run":"e61c2eea00ef375454a2c2bc"},{"name":"ort-run","title":"ORT run","on":"ORT 1.20.1","outcome":"ok","reason":null,"message":null,"run":"a884747656fa486f53c14b3b"}],"reference":{"name":"reference","title":"Reference evaluator","on":"onnx 1.24.0","outcome":"not_applicable","reason":null,"message":null,"run":"5a359e3b342beec29859a608"},"gaps":[],"notes":[],"repro":"947c06c58d36a7b4ab78c74f","model":"model.onnxtxt"},"workarounds":[],"duplicate_of":null,"notes":["The patch is proven for this model only; the whole fix may mend more."],"command":"onnx-bisect find model.onnxtxt --action infer --repo /stored-root/onnx --introduced"}', 'A bug in ONNX: infer crashes (SIGSEGV) in ONNX 1.2.0 and 1.3.0; fixed in ONNX 1.4.0 by fb121d5ab.', NULL, 0, NULL, '2026-12-26 21:36:28.294713+00', '2026-12-26 21:36:28.327326+00', '2026-12-26 21:36:41.701566+00');
INSERT INTO public.jobs VALUES (5, '92fdea07682d3bbec28ace64', 'warm', NULL, '{"start":"6179ed8efd0a6a7433bee24bc3e932b5ac437ca3","end":"fbb231ca176afaaa74845868d16be72821852210"}', 'request', 0, 'failed', '{}', NULL, '', 'The fake builder runs no programs.', 2, NULL, '2026-12-26 21:36:56.044521+00', '2026-12-26 21:36:56.059969+00', '2026-12-26 21:36:56.547576+00');
INSERT INTO public.jobs VALUES (4, '646a08a27a1799ed6f198574', 'backports', '1fc7f5890ae3983a658a443c', '{"action":"infer","flavour":"hardened","fix":"ceb30acb2fc0b1edbf602965da67f25c888b43a0"}', 'follow-up', 1, 'done', '{}', '{"headline":"The fix in ceb30acb2. 1.4: not affected; 1.5, 1.3: needs the pick.","branches":[{"branch":"1.5","state":"needs_pick","commit":"bac9635b14fbc7554d917b0106e2c25fff749d59","label":"bac9635b1","reason":"The model fails. The fix applies, builds and mends it.","fails":true,"runtimes":[],"carrier":null,"recognised_by":null,"method":"commit","picks":[{"id":"ceb30acb2fc0b1edbf602965da67f25c888b43a0","label":"ceb30acb2","subject":"Mend it (#9)","date":"2023-11-14","url":null,"pull_request":9,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]}],"other_repros_checked":1,"commands":["git switch -c backport-1.5 bac9635b14fbc7554d917b0106e2c25fff749d59","git cherry-pick -x ceb30acb2fc0b1edbf602965da67f25c888b43a0"],"patch":"From 0000000000000000000000000000000000000000 Mon Sep 17 00:00:00 2001\nFrom: onnx-bisect tests <tests@localhost>\nDate: Tue, 14 Nov 2023 22:13:34 +0000\nSubject: [PATCH] Mend it (#9)\n\n(cherry picked from commit ceb30acb2fc0b1edbf602965da67f25c888b43a0)\n---\n onnx/misc.cc                  | 2 +-\n onnx/shape_inference/infer.cc | 1 -\n 2 files changed, 1 insertion(+), 2 deletions(-)\n\ndiff --git a/onnx/misc.cc b/onnx/misc.cc\nindex ac02233..d96ad38 100644\n--- a/onnx/misc.cc\n+++ b/onnx/misc.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  step(9);\n+  tidy();\n }\ndiff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 37d0bd8..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(late);\n }\n","runtime_patch":"diff --git a/onnx/misc.cc b/onnx/misc.cc\nindex ac02233..d96ad38 100644\n--- a/onnx/misc.cc\n+++ b/onnx/misc.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  step(9);\n+  tidy();\n }\ndiff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 37d0bd8..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(late);\n }\n","pull_request":"# [1.5] Mend it (\\#9)\n\nCherry-picks:\n\n- `ceb30acb2` Mend it (\\#9) (2023-11-14)\n\nOn `bac9635b1`, `infer` fails for `late.onnxtxt`:\n\n```\nSIGSEGV in infer\n  onnx::infer at onnx/shape_inference/infer.cc:2\n```\n\nWith this change the branch builds and the failure is gone. Of 1 other stored repro, none is worse off. ONNX''s own tests were not run.\n","conflicts":[],"breaks":[]},{"branch":"1.4","state":"not_affected","commit":"cdd4ec8c82acc721a9fddd9e44beb818fd5b4ec6","label":"cdd4ec8c8","reason":"The model passes, without the fix.","fails":false,"runtimes":[],"carrier":null,"recognised_by":null,"method":null,"picks":[],"other_repros_checked":0,"commands":[],"patch":null,"runtime_patch":null,"pull_request":null,"conflicts":[],"breaks":[]},{"branch":"1.3","state":"needs_pick","commit":"6b77508cd3de7f1be6a068cbb7263b3bfcd48d6a","label":"6b77508cd","reason":"The model fails. With 3 earlier commits, the fix applies, builds and mends it.","fails":true,"runtimes":[],"carrier":null,"recognised_by":null,"method":"with_earlier_commits","picks":[{"id":"c538254800067dfdc935823045d57fd6a56df3ec","label":"c53825480","subject":"Change 7 (#7)","date":"2023-11-14","url":null,"pull_request":7,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]},{"id":"fbb231ca176afaaa74845868d16be72821852210","label":"fbb231ca1","subject":"Change 8 (#8)","date":"2023-11-14","url":null,"pull_request":8,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]},{"id":"fb121d5ab68fa5ae8bdd5b3cc32b8f46ff94e8ae","label":"fb121d5ab","subject":"Change 9 (#9)","date":"2023-11-14","url":null,"pull_request":9,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]},{"id":"ceb30acb2fc0b1edbf602965da67f25c888b43a0","label":"ceb30acb2","subject":"Mend it (#9)","date":"2023-11-14","url":null,"pull_request":9,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]}],"other_repros_checked":1,"commands":["git switch -c backport-1.3 6b77508cd3de7f1be6a068cbb7263b3bfcd48d6a","git cherry-pick -x c538254800067dfdc935823045d57fd6a56df3ec fbb231ca176afaaa74845868d16be72821852210 fb121d5ab68fa5ae8bdd5b3cc32b8f46ff94e8ae ceb30acb2fc0b1edbf602965da67f25c888b43a0"],"patch":"From 0000000000000000000000000000000000000000 Mon Sep 17 00:00:00 2001\nFrom: onnx-bisect tests <tests@localhost>\nDate: Tue, 14 Nov 2023 22:13:28 +0000\nSubject: [PATCH 1/4] Change 7 (#7)\n\n(cherry picked from commit c538254800067dfdc935823045d57fd6a56df3ec)\n---\n onnx/misc.cc                  | 2 +-\n onnx/shape_inference/infer.cc | 2 +-\n 2 files changed, 2 insertions(+), 2 deletions(-)\n\ndiff --git a/onnx/misc.cc b/onnx/misc.cc\nindex d05c1fa..04997c6 100644\n--- a/onnx/misc.cc\n+++ b/onnx/misc.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  step(5);\n+  step(7);\n }\ndiff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 77623c6..941a720 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  crash(all);\n+  #error\n }\n\nFrom 0000000000000000000000000000000000000000 Mon Sep 17 00:00:00 2001\nFrom: onnx-bisect tests <tests@localhost>\nDate: Tue, 14 Nov 2023 22:13:29 +0000\nSubject: [PATCH 2/4] Change 8 (#8)\n\n(cherry picked from commit fbb231ca176afaaa74845868d16be72821852210)\n---\n onnx/misc.cc                  | 2 +-\n onnx/shape_inference/infer.cc | 2 +-\n 2 files changed, 2 insertions(+), 2 deletions(-)\n\ndiff --git a/onnx/misc.cc b/onnx/misc.cc\nindex 04997c6..3df21c9 100644\n--- a/onnx/misc.cc\n+++ b/onnx/misc.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  step(7);\n+  step(8);\n }\ndiff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 941a720..77623c6 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  #error\n+  crash(all);\n }\n\nFrom 0000000000000000000000000000000000000000 Mon Sep 17 00:00:00 2001\nFrom: onnx-bisect tests <tests@localhost>\nDate: Tue, 14 Nov 2023 22:13:30 +0000\nSubject: [PATCH 3/4] Change 9 (#9)\n\n(cherry picked from commit fb121d5ab68fa5ae8bdd5b3cc32b8f46ff94e8ae)\n---\n onnx/misc.cc                  | 2 +-\n onnx/shape_inference/infer.cc | 1 -\n 2 files changed, 1 insertion(+), 2 deletions(-)\n\ndiff --git a/onnx/misc.cc b/onnx/misc.cc\nindex 3df21c9..ac02233 100644\n--- a/onnx/misc.cc\n+++ b/onnx/misc.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  step(8);\n+  step(9);\n }\ndiff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 77623c6..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(all);\n }\n\nFrom 0000000000000000000000000000000000000000 Mon Sep 17 00:00:00 2001\nFrom: onnx-bisect tests <tests@localhost>\nDate: Tue, 14 Nov 2023 22:13:34 +0000\nSubject: [PATCH 4/4] Mend it (#9)\n\n(cherry picked from commit ceb30acb2fc0b1edbf602965da67f25c888b43a0)\n---\n onnx/misc.cc | 2 +-\n 1 file changed, 1 insertion(+), 1 deletion(-)\n\ndiff --git a/onnx/misc.cc b/onnx/misc.cc\nindex ac02233..d96ad38 100644\n--- a/onnx/misc.cc\n+++ b/onnx/misc.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  step(9);\n+  tidy();\n }\n","runtime_patch":"diff --git a/onnx/misc.cc b/onnx/misc.cc\nindex d05c1fa..d96ad38 100644\n--- a/onnx/misc.cc\n+++ b/onnx/misc.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  step(5);\n+  tidy();\n }\ndiff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 77623c6..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(all);\n }\n","pull_request":"# [1.3] Mend it (\\#9)\n\nCherry-picks:\n\n- `c53825480` Change 7 (\\#7) (2023-11-14)\n- `fbb231ca1` Change 8 (\\#8) (2023-11-14)\n- `fb121d5ab` Change 9 (\\#9) (2023-11-14)\n- `ceb30acb2` Mend it (\\#9) (2023-11-14)\n\nOn `6b77508cd`, `infer` fails for `late.onnxtxt`:\n\n```\nSIGSEGV in infer\n  onnx::infer at onnx/shape_inference/infer.cc:2\n```\n\nWith this change the branch builds and the failure is gone. Of 1 other stored repro, none is worse off. ONNX''s own tests were not run.\n","conflicts":[],"breaks":[]}],"repro":"1fc7f5890ae3983a658a443c","model":"late.onnxtxt","action":"infer","expect":[],"history":"/stored-root/onnx","fix":{"id":"ceb30acb2fc0b1edbf602965da67f25c888b43a0","label":"ceb30acb2","subject":"Mend it (#9)","date":"2023-11-14","url":null,"pull_request":9,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]},"signature":"SIGSEGV in infer"}', 'The fix in ceb30acb2. 1.4: not affected; 1.5, 1.3: needs the pick.', NULL, 0, 2, '2026-12-26 21:36:52.719966+00', '2026-12-26 21:36:52.764391+00', '2026-12-26 21:36:54.775915+00');
INSERT INTO public.jobs VALUES (6, '254037cd2a1d6b14de977544', 'build', NULL, '{"at":"1.2.0","check":true}', 'request', 0, 'failed', '{}', NULL, '', 'This needs ONNX Runtime''s source. Give --runtime-src PATH or URL[@REF], or set ONNX_BISECT_RUNTIME_SRC.', 2, NULL, '2026-12-26 21:36:56.097578+00', '2026-12-26 21:36:56.114757+00', '2026-12-26 21:36:56.405366+00');
INSERT INTO public.jobs VALUES (3, '0bbeb97a08b819293613bb65', 'find', '1fc7f5890ae3983a658a443c', '{"action":"infer","skip":["ceb30acb2fc0b1edbf602965da67f25c888b43a0"]}', 'request', 0, 'done', '{"releases":[{"label":"1.1.0","verdict":"skipped","outcome":"skipped","run":"93a72b845ca82d0cf55ee01f"},{"label":"1.2.0","verdict":"same","outcome":"crash","run":"d313e65fafd29aa2aba90b3d"},{"label":"1.3.0","verdict":"same","outcome":"crash","run":"be18aaf0cea7b709141c9e45"},{"label":"1.4.0","verdict":"pass","outcome":"ok","run":"9be8e814fa48b894ebde101a"},{"label":"1.5.0","verdict":"same","outcome":"crash","run":"14f7f4f047c778159d0a760c"}]}', '{"headline":"A bug in ONNX: infer crashes (SIGSEGV) in ONNX 1.5.0; brought in by 72f5fd1a7, and no fix was found.","status":"still_failing","owner":"onnx","affected_releases":["1.5.0"],"first_fixed_release":null,"affected_runtimes":[],"first_fixed_runtime":null,"fix_commit":null,"stops_failing_commit":null,"introduced_commit":"72f5fd1a7cb73ee9f5fa1687d3ebfaa47ed435c4","candidates":[],"introduced_candidates":[],"patch":null,"patch_base":null,"builds":3,"repro":"1fc7f5890ae3983a658a443c","model":"late.onnxtxt","action":"infer","expect":[],"history":"/stored-root/onnx","bad":"1.5.0","failure":{"outcome":"crash","stage":"infer","signal":"SIGSEGV","message":null,"stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}],"produced":null,"too_new":false,"executed":[],"answer":{},"log":"","seconds":0.0,"retracted":false},"signature":"SIGSEGV in infer","fixed_behaviour":null,"confirmed":false,"before_fix":null,"after_fix":null,"commits":{"fb121d5ab68fa5ae8bdd5b3cc32b8f46ff94e8ae":{"id":"fb121d5ab68fa5ae8bdd5b3cc32b8f46ff94e8ae","label":"fb121d5ab","subject":"Change 9 (#9)","date":"2023-11-14","url":null,"pull_request":9,"pull_request_url":null,"paths":["onnx/misc.cc","onnx/shape_inference/infer.cc"]},"72f5fd1a7cb73ee9f5fa1687d3ebfaa47ed435c4":{"id":"72f5fd1a7cb73ee9f5fa1687d3ebfaa47ed435c4","label":"72f5fd1a7","subject":"Break another model","date":"2023-11-14","url":null,"pull_request":null,"pull_request_url":null,"paths":["onnx/shape_inference/infer.cc"]}},"fix_diff":null,"patch_is_minimal":false,"releases":[{"label":"1.1.0","verdict":"skipped","outcome":"skipped","run":"93a72b845ca82d0cf55ee01f"},{"label":"1.2.0","verdict":"same","outcome":"crash","run":"d313e65fafd29aa2aba90b3d"},{"label":"1.3.0","verdict":"same","outcome":"crash","run":"be18aaf0cea7b709141c9e45"},{"label":"1.4.0","verdict":"pass","outcome":"ok","run":"9be8e814fa48b894ebde101a"},{"label":"1.5.0","verdict":"same","outcome":"crash","run":"14f7f4f047c778159d0a760c"}],"runtimes":[],"windows":[{"releases":["1.2.0","1.3.0"],"outcome":"crash","signature":"SIGSEGV in infer"},{"releases":["1.5.0"],"outcome":"crash","signature":"SIGSEGV in infer"}],"searched":[{"label":"fb121d5ab","verdict":"pass","outcome":"ok","run":"abccbac0aa3649525ca08c87"},{"label":"72f5fd1a7","verdict":"same","outcome":"crash","run":"aef189139b39a96415b2573c"}],"scope":null,"flavour":null,"onnx_action":null,"proven_in_runtime":false,"triage":{"headline":"This is a bug in ONNX; first caught by: Strict inference, on onnx 1.5.0.","first_caught_by":"infer-strict","owner":"onnx","certain":true,"node":null,"reason":"It dies of SIGSEGV in onnx::infer at onnx/shape_inference/infer.cc:2.","because":"onnx 1.5.0 crashes with no runtime involved. A crash is always a bug, even on an invalid model.","layers":[{"name":"parse","title":"Parse","on":"onnx 1.5.0","outcome":"ok","reason":null,"message":null,"run":"47ee0c5e027f2df7df234c9f"},{"name":"check","title":"Checker","on":"onnx 1.5.0","outcome":"ok","reason":null,"message":null,"run":"47ee0c5e027f2df7df234c9f"},{"name":"check-full","title":"Full check","on":"onnx 1.5.0","outcome":"ok","reason":null,"message":null,"run":"b57543e5c0a0e9564979e57e"},{"name":"infer-strict","title":"Strict inference","on":"onnx 1.5.0","outcome":"crash","reason":"It dies of SIGSEGV in onnx::infer at onnx/shape_inference/infer.cc:2.","message":null,"run":"861e41f7e45b5bf3fa89acfb"},{"name":"infer-data-prop","title":"Data propagation","on":"onnx 1.5.0","outcome":"crash","reason":"It dies of SIGSEGV in onnx::infer at onnx/shape_inference/infer.cc:2.","message":null,"run":"ad162e2c698e856050ad5717"},{"name":"ort-load","title":"ORT session","on":"ORT 1.20.1","outcome":"ok","reason":null,"message":null,"run":"3ee8a49659b7f2f367a6773b"},{"name":"ort-run","title":"ORT run","on":"ORT 1.20.1","outcome":"ok","reason":null,"message":null,"run":"b7f4c5a1b61c3420743a7edc"}],"reference":{"name":"reference","title":"Reference evaluator","on":"onnx 1.24.0","outcome":"not_applicable","reason":null,"message":null,"run":"77ef9e2cd9ea5fbfe815cb29"},"gaps":[],"notes":[],"repro":"1fc7f5890ae3983a658a443c","model":"late.onnxtxt"},"workarounds":[],"duplicate_of":null,"notes":["Main (ceb30acb2) neither passes nor has this failure, so a fix may be hidden: ok. If that is the right behaviour, name it with --good."],"command":"onnx-bisect find late.onnxtxt --action infer --skip ceb30acb2fc0b1edbf602965da67f25c888b43a0 --repo /stored-root/onnx"}', 'A bug in ONNX: infer crashes (SIGSEGV) in ONNX 1.5.0; brought in by 72f5fd1a7, and no fix was found.', NULL, 0, NULL, '2026-12-26 21:36:46.03998+00', '2026-12-26 21:36:56.026199+00', '2026-12-26 21:36:56.483337+00');
INSERT INTO public.jobs VALUES (7, '0538a770255965519590f3e2', 'run', '947c06c58d36a7b4ab78c74f', '{"action":"infer","at":"c538254800067dfdc935823045d57fd6a56df3ec"}', 'request', 0, 'done', '{}', '{"headline":"infer on ONNX c53825480: does not build.","outcome":"unbuildable","stage":"build","signal":null,"message":"onnx/shape_inference/infer.cc:2:3: error: planted","signature":null,"stack":[],"action":"infer","at":"c53825480","optimization_level":null,"run":"aea0b0d640fcdd0895a1aa27"}', 'infer on ONNX c53825480: does not build.', NULL, 3, NULL, '2026-12-26 21:36:56.260553+00', '2026-12-26 21:36:56.336932+00', '2026-12-26 21:36:56.775616+00');
INSERT INTO public.jobs VALUES (8, '90cc83e52c109992944c2b99', 'run', '25de65bfe52fe7aa67092750', '{"action":"infer","at":"1.14.0"}', 'request', 0, 'done', '{}', '{"headline":"infer on ONNX 1.14.0: crashes.","outcome":"crash","stage":"infer","signal":"SIGSEGV","message":null,"signature":"SIGSEGV in process < InferShapeForFunctionNode < InferShapeForFunctionNode","stack":[{"function":"onnx::shape_inference::ShapeInferenceImplBase::process","file":null,"line":null},{"function":"onnx::shape_inference::InferShapeForFunctionNode","file":null,"line":null},{"function":"onnx::shape_inference::InferShapeForFunctionNode","file":null,"line":null},{"function":"onnx::shape_inference::ShapeInferenceImplBase::process","file":null,"line":null},{"function":"onnx::shape_inference::ShapeInferenceImplBase::process","file":null,"line":null},{"function":"onnx::shape_inference::InferShapesImpl","file":null,"line":null},{"function":"onnx::shape_inference::InferShapes","file":null,"line":null},{"function":"pybind11::cpp_function::initialize::{lambda}::_FUN","file":null,"line":null},{"function":"pybind11::cpp_function::dispatcher","file":null,"line":null}],"action":"infer","at":"1.14.0","optimization_level":null,"run":"f5b018ded55329af566ba5d4"}', 'infer on ONNX 1.14.0: crashes.', NULL, 0, NULL, '2026-12-26 21:36:57.896476+00', '2026-12-26 21:36:57.915586+00', '2026-12-26 21:36:58.935308+00');
INSERT INTO public.jobs VALUES (9, 'ea6261f83f2ed8ee110d3168', 'run', '25de65bfe52fe7aa67092750', '{"action":"convert:99","at":"1.17.0"}', 'request', 0, 'done', '{}', '{"headline":"convert:99 on ONNX 1.17.0: error.","outcome":"error","stage":"convert","signal":null,"message":"/github/workspace/onnx/version_converter/convert.h:86: assertInVersionRange: Assertion `version >= version_range.first && version <= version_range.second` failed: Warning: invalid version (must be between 1 and 22)","signature":"error: assertInVersionRange: Assertion `version >= version_range.first && version <= version_range.second` failed: Warning: invalid version (must be between N and N)","stack":[],"action":"convert:99","at":"1.17.0","optimization_level":null,"run":"567c7c4392aa4059bbe1ff63"}', 'convert:99 on ONNX 1.17.0: error.', NULL, 0, NULL, '2026-12-26 21:36:59.063042+00', '2026-12-26 21:36:59.072187+00', '2026-12-26 21:36:59.87609+00');
INSERT INTO public.jobs VALUES (10, '6969da6aecbe0224b2323ffd', 'find', '25de65bfe52fe7aa67092750', '{"action":"ort-load","runtime":"1.15.1","releases_only":true}', 'request', 0, 'done', '{"releases":[{"label":"1.10.0","verdict":"pass","outcome":"ok","run":"1a62a5f0f1b49da155ad2e7d"},{"label":"1.10.1","verdict":"pass","outcome":"ok","run":"0b437797eca6b9ba6571e184"},{"label":"1.10.2","verdict":"pass","outcome":"ok","run":"d50baf525f0bdac6f3179411"},{"label":"1.11.0","verdict":"same","outcome":"crash","run":"5a6058ce9245bae7abaee35c"},{"label":"1.12.0","verdict":"pass","outcome":"ok","run":"885c3d08df02278b4c0ba7db"},{"label":"1.13.0","verdict":"pass","outcome":"ok","run":"fcfadd76cb27cf7fb776a7f7"},{"label":"1.13.1","verdict":"pass","outcome":"ok","run":"78ea7d26ef88562cd9abd1d5"},{"label":"1.14.0","verdict":"same","outcome":"crash","run":"f5b018ded55329af566ba5d4"},{"label":"1.14.1","verdict":"pass","outcome":"ok","run":"a1ae2468f7e867e3db86487c"},{"label":"1.15.0","verdict":"pass","outcome":"ok","run":"3dae019e054a7f295d47987c"},{"label":"1.16.0","verdict":"pass","outcome":"ok","run":"a81fcb1f865e3c04cfde1440"},{"label":"1.16.1","verdict":"pass","outcome":"ok","run":"71ba1e341c5aee691cc8b891"},{"label":"1.16.2","verdict":"pass","outcome":"ok","run":"e63fb6b9d1db4912bdf339f9"},{"label":"1.17.0","verdict":"pass","outcome":"ok","run":"b52009cb5908b0386802100a"},{"label":"1.18.0","verdict":"pass","outcome":"ok","run":"456d902a0ad72b99e11c331a"},{"label":"1.19.0","verdict":"pass","outcome":"ok","run":"138d03909f5636de935d15c5"},{"label":"1.19.1","verdict":"pass","outcome":"ok","run":"fd0aa74ee698bdfa9b654e1a"},{"label":"1.20.0","verdict":"pass","outcome":"ok","run":"b0b78b932aaf467789b62a73"},{"label":"1.20.1","verdict":"pass","outcome":"ok","run":"7febf0717f734deabbb98b13"},{"label":"1.21.0","verdict":"pass","outcome":"ok","run":"8c8c9b7db3c465deb9bfe69b"},{"label":"1.22.0","verdict":"pass","outcome":"ok","run":"0177a638d549b432ae97420e"},{"label":"1.23.0","verdict":"pass","outcome":"ok","run":"7e8735ff1d5ffe1f1843b1db"},{"label":"1.23.1","verdict":"pass","outcome":"ok","run":"a38e897dc074d2c10dd475d9"},{"label":"1.23.2","verdict":"pass","outcome":"ok","run":"696928ef4b6d9ae67147e179"},{"label":"1.24.0","verdict":"pass","outcome":"ok","run":"64d0b60a16f2a44f5909ccec"}],"runtimes":[{"label":"1.15.0","verdict":"same","outcome":"crash","run":"71d65f192494a7cd2d1d7614"},{"label":"1.15.1","verdict":"same","outcome":"crash","run":"ad0caff90ae0e6077036c5b0"},{"label":"1.16.0","verdict":"pass","outcome":"ok","run":"948cf5cdec16bab85e7d94ba"},{"label":"1.16.1","verdict":"pass","outcome":"ok","run":"b6b6bab8d8e5bffa8a7d2706"},{"label":"1.16.2","verdict":"pass","outcome":"ok","run":"2d6061065fb7137c54777f86"},{"label":"1.16.3","verdict":"pass","outcome":"ok","run":"82efe75959f93043575f7c65"},{"label":"1.17.0","verdict":"pass","outcome":"ok","run":"efbc48374a543ed35b79977c"},{"label":"1.17.1","verdict":"pass","outcome":"ok","run":"33a9d8d8c8936e71132d8ca9"},{"label":"1.17.3","verdict":"pass","outcome":"ok","run":"622b30026ace3f9cd4c25751"},{"label":"1.18.0","verdict":"pass","outcome":"ok","run":"ca926297003a4493ba16b3a4"},{"label":"1.18.1","verdict":"pass","outcome":"ok","run":"cebdd3f7eae7d9833ff21074"},{"label":"1.19.0","verdict":"pass","outcome":"ok","run":"0e2af4aa3dc60fe22bf7c6d3"},{"label":"1.19.2","verdict":"pass","outcome":"ok","run":"ff4ed18366507e4266cb13df"},{"label":"1.20.0","verdict":"pass","outcome":"ok","run":"dc38daefbdcfe6910e3aa63d"},{"label":"1.20.1","verdict":"pass","outcome":"ok","run":"b44d46c48403ee7efa5ced18"},{"label":"1.21.0","verdict":"pass","outcome":"ok","run":"f473555463b75b1d49b19413"},{"label":"1.21.1","verdict":"pass","outcome":"ok","run":"982b549fb544d06d5005fb8a"},{"label":"1.22.0","verdict":"pass","outcome":"ok","run":"c47bae812082fb31d72648a5"},{"label":"1.22.1","verdict":"pass","outcome":"ok","run":"4acb5ad5eb788f63f8a89081"},{"label":"1.23.0","verdict":"pass","outcome":"ok","run":"8c41f13e9d99a92297720636"},{"label":"1.23.1","verdict":"pass","outcome":"ok","run":"baa0dac5381a8116b93edd8a"},{"label":"1.23.2","verdict":"pass","outcome":"ok","run":"a025f537098e5a5197f476fe"},{"label":"1.24.1","verdict":"pass","outcome":"ok","run":"bb81f8d9fa8dbc78d48e804a"},{"label":"1.24.2","verdict":"pass","outcome":"ok","run":"5b4a8a186e32d893c795459e"},{"label":"1.24.3","verdict":"pass","outcome":"ok","run":"e0efb8568cc3df248b0120bc"},{"label":"1.24.4","verdict":"pass","outcome":"ok","run":"2a48ac035507d5ef31807c66"},{"label":"1.25.0","verdict":"pass","outcome":"ok","run":"aaca8de4028d6b896e08b74b"},{"label":"1.25.1","verdict":"pass","outcome":"ok","run":"8e20e3a3031313997fe61a11"},{"label":"1.26.0","verdict":"pass","outcome":"ok","run":"f6e1affa80319ddcdd9bcd08"},{"label":"1.27.0","verdict":"pass","outcome":"ok","run":"122fc47c9a1d11d29fc0f79c"},{"label":"1.28.0","verdict":"pass","outcome":"ok","run":"a6a585917cbba7a927375b95"},{"label":"1.29.0","verdict":"pass","outcome":"ok","run":"8f8ab7d56a79c177ca3c0880"},{"label":"1.30.0","verdict":"pass","outcome":"ok","run":"c4a6fc6548dc99ed7edd8c37"},{"label":"1.31.0","verdict":"pass","outcome":"ok","run":"1b09ab1a4b31050edb427e20"},{"label":"1.31.1","verdict":"pass","outcome":"ok","run":"c741bc800987a25051427db6"},{"label":"1.32.0","verdict":"pass","outcome":"ok","run":"2c8b8e5e8e73c86130ffe9b8"}]}', '{"headline":"A bug in ONNX: ort-load crashes (SIGSEGV) in ORT 1.15.0 and 1.15.1 and in ONNX 1.14.0; fixed in ONNX 1.14.1 and ORT 1.16.0.","status":"range","owner":"onnx","affected_releases":["1.14.0"],"first_fixed_release":"1.14.1","affected_runtimes":["1.15.0","1.15.1"],"first_fixed_runtime":"1.16.0","fix_commit":null,"stops_failing_commit":null,"introduced_commit":null,"candidates":[],"introduced_candidates":[],"patch":null,"patch_base":null,"builds":0,"repro":"25de65bfe52fe7aa67092750","model":"crashing.onnxtxt","action":"ort-load","expect":[],"history":"published","bad":"1.14.0","failure":{"outcome":"crash","stage":"infer","signal":"SIGSEGV","message":null,"stack":[{"function":"onnx::shape_inference::ShapeInferenceImplBase::process","file":null,"line":null},{"function":"onnx::shape_inference::InferShapeForFunctionNode","file":null,"line":null},{"function":"onnx::shape_inference::InferShapeForFunctionNode","file":null,"line":null},{"function":"onnx::shape_inference::ShapeInferenceImplBase::process","file":null,"line":null},{"function":"onnx::shape_inference::ShapeInferenceImplBase::process","file":null,"line":null},{"function":"onnx::shape_inference::InferShapesImpl","file":null,"line":null},{"function":"onnx::shape_inference::InferShapes","file":null,"line":null},{"function":"pybind11::cpp_function::initialize::{lambda}::_FUN","file":null,"line":null},{"function":"pybind11::cpp_function::dispatcher","file":null,"line":null}],"produced":null,"too_new":false,"executed":[],"answer":{},"log":"Segmentation fault\n","seconds":0.469,"retracted":false},"signature":"SIGSEGV in process < InferShapeForFunctionNode < InferShapeForFunctionNode","fixed_behaviour":null,"confirmed":false,"before_fix":null,"after_fix":null,"commits":{},"fix_diff":null,"patch_is_minimal":false,"releases":[{"label":"1.10.0","verdict":"pass","outcome":"ok","run":"1a62a5f0f1b49da155ad2e7d"},{"label":"1.10.1","verdict":"pass","outcome":"ok","run":"0b437797eca6b9ba6571e184"},{"label":"1.10.2","verdict":"pass","outcome":"ok","run":"d50baf525f0bdac6f3179411"},{"label":"1.11.0","verdict":"same","outcome":"crash","run":"5a6058ce9245bae7abaee35c"},{"label":"1.12.0","verdict":"pass","outcome":"ok","run":"885c3d08df02278b4c0ba7db"},{"label":"1.13.0","verdict":"pass","outcome":"ok","run":"fcfadd76cb27cf7fb776a7f7"},{"label":"1.13.1","verdict":"pass","outcome":"ok","run":"78ea7d26ef88562cd9abd1d5"},{"label":"1.14.0","verdict":"same","outcome":"crash","run":"f5b018ded55329af566ba5d4"},{"label":"1.14.1","verdict":"pass","outcome":"ok","run":"a1ae2468f7e867e3db86487c"},{"label":"1.15.0","verdict":"pass","outcome":"ok","run":"3dae019e054a7f295d47987c"},{"label":"1.16.0","verdict":"pass","outcome":"ok","run":"a81fcb1f865e3c04cfde1440"},{"label":"1.16.1","verdict":"pass","outcome":"ok","run":"71ba1e341c5aee691cc8b891"},{"label":"1.16.2","verdict":"pass","outcome":"ok","run":"e63fb6b9d1db4912bdf339f9"},{"label":"1.17.0","verdict":"pass","outcome":"ok","run":"b52009cb5908b0386802100a"},{"label":"1.18.0","verdict":"pass","outcome":"ok","run":"456d902a0ad72b99e11c331a"},{"label":"1.19.0","verdict":"pass","outcome":"ok","run":"138d03909f5636de935d15c5"},{"label":"1.19.1","verdict":"pass","outcome":"ok","run":"fd0aa74ee698bdfa9b654e1a"},{"label":"1.20.0","verdict":"pass","outcome":"ok","run":"b0b78b932aaf467789b62a73"},{"label":"1.20.1","verdict":"pass","outcome":"ok","run":"7febf0717f734deabbb98b13"},{"label":"1.21.0","verdict":"pass","outcome":"ok","run":"8c8c9b7db3c465deb9bfe69b"},{"label":"1.22.0","verdict":"pass","outcome":"ok","run":"0177a638d549b432ae97420e"},{"label":"1.23.0","verdict":"pass","outcome":"ok","run":"7e8735ff1d5ffe1f1843b1db"},{"label":"1.23.1","verdict":"pass","outcome":"ok","run":"a38e897dc074d2c10dd475d9"},{"label":"1.23.2","verdict":"pass","outcome":"ok","run":"696928ef4b6d9ae67147e179"},{"label":"1.24.0","verdict":"pass","outcome":"ok","run":"64d0b60a16f2a44f5909ccec"}],"runtimes":[{"label":"1.15.0","verdict":"same","outcome":"crash","run":"71d65f192494a7cd2d1d7614"},{"label":"1.15.1","verdict":"same","outcome":"crash","run":"ad0caff90ae0e6077036c5b0"},{"label":"1.16.0","verdict":"pass","outcome":"ok","run":"948cf5cdec16bab85e7d94ba"},{"label":"1.16.1","verdict":"pass","outcome":"ok","run":"b6b6bab8d8e5bffa8a7d2706"},{"label":"1.16.2","verdict":"pass","outcome":"ok","run":"2d6061065fb7137c54777f86"},{"label":"1.16.3","verdict":"pass","outcome":"ok","run":"82efe75959f93043575f7c65"},{"label":"1.17.0","verdict":"pass","outcome":"ok","run":"efbc48374a543ed35b79977c"},{"label":"1.17.1","verdict":"pass","outcome":"ok","run":"33a9d8d8c8936e71132d8ca9"},{"label":"1.17.3","verdict":"pass","outcome":"ok","run":"622b30026ace3f9cd4c25751"},{"label":"1.18.0","verdict":"pass","outcome":"ok","run":"ca926297003a4493ba16b3a4"},{"label":"1.18.1","verdict":"pass","outcome":"ok","run":"cebdd3f7eae7d9833ff21074"},{"label":"1.19.0","verdict":"pass","outcome":"ok","run":"0e2af4aa3dc60fe22bf7c6d3"},{"label":"1.19.2","verdict":"pass","outcome":"ok","run":"ff4ed18366507e4266cb13df"},{"label":"1.20.0","verdict":"pass","outcome":"ok","run":"dc38daefbdcfe6910e3aa63d"},{"label":"1.20.1","verdict":"pass","outcome":"ok","run":"b44d46c48403ee7efa5ced18"},{"label":"1.21.0","verdict":"pass","outcome":"ok","run":"f473555463b75b1d49b19413"},{"label":"1.21.1","verdict":"pass","outcome":"ok","run":"982b549fb544d06d5005fb8a"},{"label":"1.22.0","verdict":"pass","outcome":"ok","run":"c47bae812082fb31d72648a5"},{"label":"1.22.1","verdict":"pass","outcome":"ok","run":"4acb5ad5eb788f63f8a89081"},{"label":"1.23.0","verdict":"pass","outcome":"ok","run":"8c41f13e9d99a92297720636"},{"label":"1.23.1","verdict":"pass","outcome":"ok","run":"baa0dac5381a8116b93edd8a"},{"label":"1.23.2","verdict":"pass","outcome":"ok","run":"a025f537098e5a5197f476fe"},{"label":"1.24.1","verdict":"pass","outcome":"ok","run":"bb81f8d9fa8dbc78d48e804a"},{"label":"1.24.2","verdict":"pass","outcome":"ok","run":"5b4a8a186e32d893c795459e"},{"label":"1.24.3","verdict":"pass","outcome":"ok","run":"e0efb8568cc3df248b0120bc"},{"label":"1.24.4","verdict":"pass","outcome":"ok","run":"2a48ac035507d5ef31807c66"},{"label":"1.25.0","verdict":"pass","outcome":"ok","run":"aaca8de4028d6b896e08b74b"},{"label":"1.25.1","verdict":"pass","outcome":"ok","run":"8e20e3a3031313997fe61a11"},{"label":"1.26.0","verdict":"pass","outcome":"ok","run":"f6e1affa80319ddcdd9bcd08"},{"label":"1.27.0","verdict":"pass","outcome":"ok","run":"122fc47c9a1d11d29fc0f79c"},{"label":"1.28.0","verdict":"pass","outcome":"ok","run":"a6a585917cbba7a927375b95"},{"label":"1.29.0","verdict":"pass","outcome":"ok","run":"8f8ab7d56a79c177ca3c0880"},{"label":"1.30.0","verdict":"pass","outcome":"ok","run":"c4a6fc6548dc99ed7edd8c37"},{"label":"1.31.0","verdict":"pass","outcome":"ok","run":"1b09ab1a4b31050edb427e20"},{"label":"1.31.1","verdict":"pass","outcome":"ok","run":"c741bc800987a25051427db6"},{"label":"1.32.0","verdict":"pass","outcome":"ok","run":"2c8b8e5e8e73c86130ffe9b8"}],"windows":[{"releases":["1.11.0"],"outcome":"crash","signature":"SIGSEGV in InferShapeForFunctionNode < InferShapeForFunctionNode < InferShapesImpl"},{"releases":["1.14.0"],"outcome":"crash","signature":"SIGSEGV in process < InferShapeForFunctionNode < InferShapeForFunctionNode"}],"searched":[],"scope":null,"flavour":null,"onnx_action":"infer","proven_in_runtime":false,"triage":{"headline":"Every layer accepts the model.","first_caught_by":null,"owner":null,"certain":true,"node":null,"reason":null,"because":null,"layers":[{"name":"parse","title":"Parse","on":"onnx 1.24.0","outcome":"ok","reason":null,"message":null,"run":"70de24f70615dc3caf2d5426"},{"name":"check","title":"Checker","on":"onnx 1.24.0","outcome":"ok","reason":null,"message":null,"run":"70de24f70615dc3caf2d5426"},{"name":"check-full","title":"Full check","on":"onnx 1.24.0","outcome":"ok","reason":null,"message":null,"run":"4e6525e186f02f701115166c"},{"name":"infer-strict","title":"Strict inference","on":"onnx 1.24.0","outcome":"ok","reason":null,"message":null,"run":"954d0e08d5494b822ea9b2cf"},{"name":"infer-data-prop","title":"Data propagation","on":"onnx 1.24.0","outcome":"ok","reason":null,"message":null,"run":"09a57564f10ae47b87223f7a"},{"name":"ort-load","title":"ORT session","on":"ORT 1.32.0","outcome":"ok","reason":null,"message":null,"run":"2c8b8e5e8e73c86130ffe9b8"},{"name":"ort-run","title":"ORT run","on":"ORT 1.32.0","outcome":"ok","reason":null,"message":null,"run":"6074e1211e8e757fd0c8bb4e"}],"reference":{"name":"reference","title":"Reference evaluator","on":"onnx 1.24.0","outcome":"ok","reason":null,"message":null,"run":"0326b4d4a1d39fe4d7cd4f7e"},"gaps":[],"notes":["Values were made up for ''ceiling'', ''level''. Give real ones with --inputs."],"repro":"25de65bfe52fe7aa67092750","model":"crashing.onnxtxt"},"workarounds":[{"name":"optimization","description":"Lower the graph optimisation level: it fails at every level.","works":false,"repro":null},{"name":"inline","description":"Inline the local functions with onnx.inliner.","works":true,"repro":"1e36ff89b3d47e880e1239fb"}],"duplicate_of":null,"notes":["ONNX Runtime 1.15.1 embeds ONNX 1.14.0, or one close to it: its newest opset is that release line''s, and this was the line''s newest release then. That ONNX fails by itself too, in `infer`."],"command":"onnx-bisect find crashing.onnxtxt --action ort-load --runtime 1.15.1 --repo published --releases-only"}', 'A bug in ONNX: ort-load crashes (SIGSEGV) in ORT 1.15.0 and 1.15.1 and in ONNX 1.14.0; fixed in ONNX 1.14.1 and ORT 1.16.0.', NULL, 0, NULL, '2026-12-26 21:36:59.94012+00', '2026-12-26 21:36:59.946979+00', '2026-12-26 21:37:38.153557+00');
INSERT INTO public.jobs VALUES (11, '763bfd4f424c7ac7850521b9', 'reduce', '25de65bfe52fe7aa67092750', '{"action":"infer","bad":"1.14.0","good":"1.14.1"}', 'request', 0, 'done', '{"releases":[{"label":"1.10.0","verdict":"pass","outcome":"ok","run":"1a62a5f0f1b49da155ad2e7d"},{"label":"1.10.1","verdict":"pass","outcome":"ok","run":"0b437797eca6b9ba6571e184"},{"label":"1.10.2","verdict":"pass","outcome":"ok","run":"d50baf525f0bdac6f3179411"},{"label":"1.11.0","verdict":"same","outcome":"crash","run":"5a6058ce9245bae7abaee35c"},{"label":"1.12.0","verdict":"pass","outcome":"ok","run":"885c3d08df02278b4c0ba7db"},{"label":"1.13.0","verdict":"pass","outcome":"ok","run":"fcfadd76cb27cf7fb776a7f7"},{"label":"1.13.1","verdict":"pass","outcome":"ok","run":"78ea7d26ef88562cd9abd1d5"},{"label":"1.14.0","verdict":"same","outcome":"crash","run":"f5b018ded55329af566ba5d4"},{"label":"1.14.1","verdict":"pass","outcome":"ok","run":"a1ae2468f7e867e3db86487c"},{"label":"1.15.0","verdict":"pass","outcome":"ok","run":"3dae019e054a7f295d47987c"},{"label":"1.16.0","verdict":"pass","outcome":"ok","run":"a81fcb1f865e3c04cfde1440"},{"label":"1.16.1","verdict":"pass","outcome":"ok","run":"71ba1e341c5aee691cc8b891"},{"label":"1.16.2","verdict":"pass","outcome":"ok","run":"e63fb6b9d1db4912bdf339f9"},{"label":"1.17.0","verdict":"pass","outcome":"ok","run":"b52009cb5908b0386802100a"},{"label":"1.18.0","verdict":"pass","outcome":"ok","run":"456d902a0ad72b99e11c331a"},{"label":"1.19.0","verdict":"pass","outcome":"ok","run":"138d03909f5636de935d15c5"},{"label":"1.19.1","verdict":"pass","outcome":"ok","run":"fd0aa74ee698bdfa9b654e1a"},{"label":"1.20.0","verdict":"pass","outcome":"ok","run":"b0b78b932aaf467789b62a73"},{"label":"1.20.1","verdict":"pass","outcome":"ok","run":"7febf0717f734deabbb98b13"},{"label":"1.21.0","verdict":"pass","outcome":"ok","run":"8c8c9b7db3c465deb9bfe69b"},{"label":"1.22.0","verdict":"pass","outcome":"ok","run":"0177a638d549b432ae97420e"},{"label":"1.23.0","verdict":"pass","outcome":"ok","run":"7e8735ff1d5ffe1f1843b1db"},{"label":"1.23.1","verdict":"pass","outcome":"ok","run":"a38e897dc074d2c10dd475d9"},{"label":"1.23.2","verdict":"pass","outcome":"ok","run":"696928ef4b6d9ae67147e179"},{"label":"1.24.0","verdict":"pass","outcome":"ok","run":"64d0b60a16f2a44f5909ccec"}]}', '{"reduced":"d90ff98f52e47267d4349358","nodes_before":3,"nodes_after":2,"bytes_before":214,"bytes_after":190,"expect":[],"valid":true,"anonymized":false,"text":"<\n   ir_version: 8,\n   opset_import: [\"\" : 15, \"demo\" : 1]\n>\ng (float[2,5] level, float ceiling) => (float[?,?] capped) {\n   capped = demo.Limit (level, \"\", ceiling)\n}\n<\n  domain: \"demo\",\n  opset_import: [\"\" : 15]\n>\nLimit (v, lo, hi) => (r)\n{\n   r = Clip (v, lo, hi)\n}\n","test":"import onnx\nfrom onnx import TensorProto\nfrom onnx import helper\n\n\ndef test_infer_limit() -> None:\n    model = helper.make_model(\n        helper.make_graph(\n            [\n                helper.make_node(\n                    ''Limit'',\n                    [''level'', '''', ''ceiling''],\n                    [''capped''],\n                    domain=''demo'',\n                ),\n            ],\n            ''g'',\n            [\n                helper.make_tensor_value_info(''level'', TensorProto.FLOAT, [2, 5]),\n                helper.make_tensor_value_info(''ceiling'', TensorProto.FLOAT, []),\n            ],\n            [helper.make_tensor_value_info(''capped'', TensorProto.FLOAT, [None, None])],\n        ),\n        ir_version=8,\n        opset_imports=[helper.make_opsetid('''', 15), helper.make_opsetid(''demo'', 1)],\n        functions=[\n            helper.make_function(\n                ''demo'',\n                ''Limit'',\n                [''v'', ''lo'', ''hi''],\n                [''r''],\n                [helper.make_node(''Clip'', [''v'', ''lo'', ''hi''], [''r''])],\n                [helper.make_opsetid('''', 15)],\n            ),\n        ],\n    )\n    onnx.shape_inference.infer_shapes(model)\n","trials":5,"notes":[],"headline":"Reduced from 3 to 2 nodes; infer still fails on 1.14.0.","repro":"25de65bfe52fe7aa67092750","model":"crashing.onnxtxt","action":"infer","bad":"1.14.0","good":"1.14.1","signature":"SIGSEGV in process < InferShapeForFunctionNode < InferShapeForFunctionNode","failure":{"outcome":"crash","stage":"infer","signal":"SIGSEGV","message":null,"stack":[{"function":"onnx::shape_inference::ShapeInferenceImplBase::process","file":null,"line":null},{"function":"onnx::shape_inference::InferShapeForFunctionNode","file":null,"line":null},{"function":"onnx::shape_inference::InferShapeForFunctionNode","file":null,"line":null},{"function":"onnx::shape_inference::ShapeInferenceImplBase::process","file":null,"line":null},{"function":"onnx::shape_inference::ShapeInferenceImplBase::process","file":null,"line":null},{"function":"onnx::shape_inference::InferShapesImpl","file":null,"line":null},{"function":"onnx::shape_inference::InferShapes","file":null,"line":null},{"function":"pybind11::cpp_function::initialize::{lambda}::_FUN","file":null,"line":null},{"function":"pybind11::cpp_function::dispatcher","file":null,"line":null}],"produced":null,"too_new":false,"executed":[],"answer":{},"log":"Segmentation fault\n","seconds":0.669,"retracted":false}}', 'Reduced from 3 to 2 nodes; infer still fails on 1.14.0.', NULL, 0, NULL, '2026-12-26 21:37:38.243919+00', '2026-12-26 21:37:38.254874+00', '2026-12-26 21:37:46.877795+00');
INSERT INTO public.jobs VALUES (12, '5e2dbd64ed5b193e6877e5c4', 'triage', '25de65bfe52fe7aa67092750', '{"at":"1.17.0","runtime":"1.20.1"}', 'request', 0, 'done', '{}', '{"headline":"Every layer accepts the model.","first_caught_by":null,"owner":null,"certain":true,"node":null,"reason":null,"because":null,"layers":[{"name":"parse","title":"Parse","on":"onnx 1.17.0","outcome":"ok","reason":null,"message":null,"run":"e08b14ca24d7c2917b566b72"},{"name":"check","title":"Checker","on":"onnx 1.17.0","outcome":"ok","reason":null,"message":null,"run":"e08b14ca24d7c2917b566b72"},{"name":"check-full","title":"Full check","on":"onnx 1.17.0","outcome":"ok","reason":null,"message":null,"run":"3f21ecfcb771e0d088bb3da1"},{"name":"infer-strict","title":"Strict inference","on":"onnx 1.17.0","outcome":"ok","reason":null,"message":null,"run":"f9c409e49ff280b0500a0bf8"},{"name":"infer-data-prop","title":"Data propagation","on":"onnx 1.17.0","outcome":"ok","reason":null,"message":null,"run":"99f23e67c28ffc30a0ed2d76"},{"name":"ort-load","title":"ORT session","on":"ORT 1.20.1","outcome":"ok","reason":null,"message":null,"run":"b44d46c48403ee7efa5ced18"},{"name":"ort-run","title":"ORT run","on":"ORT 1.20.1","outcome":"ok","reason":null,"message":null,"run":"d1a599d1c378d8223815fa9b"}],"reference":{"name":"reference","title":"Reference evaluator","on":"onnx 1.24.0","outcome":"ok","reason":null,"message":null,"run":"0326b4d4a1d39fe4d7cd4f7e"},"gaps":[],"notes":["Values were made up for ''ceiling'', ''level''. Give real ones with --inputs."],"repro":"25de65bfe52fe7aa67092750","model":"crashing.onnxtxt"}', 'Every layer accepts the model.', NULL, 0, NULL, '2026-12-26 21:37:46.948916+00', '2026-12-26 21:37:46.969168+00', '2026-12-26 21:37:50.133039+00');
INSERT INTO public.jobs VALUES (13, 'd6ad098bb562c6f74c8cda9d', 'bump', NULL, '{"from_ref":"1.16.1","to_ref":"1.17.0","runtime":"1.20.1","new_runtime":"1.21.0","operators":["RoiAlign"]}', 'request', 0, 'done', '{}', '{"headline":"3 node tests regressed; 1 operator without a kernel.","regressed":["test_roialign_aligned_false","test_roialign_aligned_true","test_roialign_mode_max"],"missing_kernels":["RoiAlign"],"from_ref":"1.16.1","to_ref":"1.17.0","runtime":"1.20.1","new_runtime":"1.21.0","counts":{"regressed":3,"new_failing":0,"fails_differently":0,"fixed":0,"failed_before":0,"too_new":0,"new_passing":0,"removed":0,"still_passing":0},"tests":[{"name":"test_roialign_aligned_false","group":"regressed","cause":"no_kernel","operators":["RoiAlign"],"message":"Could not find an implementation for RoiAlign(22) node with name ''''","changed":"test","test_change":"model","before":{"outcome":"pass","message":""},"after":{"outcome":"no_kernel","message":"Could not find an implementation for RoiAlign(22) node with name ''''"},"old_test_new_runtime":{"outcome":"pass","message":""},"new_test_old_runtime":{"outcome":"too_new","message":"Failed to load model with error: ONNX Runtime only *guarantees* support for models stamped with official released onnx opset versions. Opset 22 is under development and support for this is limited. The operator schemas and or other functionality may change before next ONNX release and in this case ONNX Runtime will not guarantee backward compatibility. Current official support for domain ai.onnx \u2026"},"unstable":false,"hidden_by":[]},{"name":"test_roialign_aligned_true","group":"regressed","cause":"no_kernel","operators":["RoiAlign"],"message":"Could not find an implementation for RoiAlign(22) node with name ''''","changed":"test","test_change":"model","before":{"outcome":"pass","message":""},"after":{"outcome":"no_kernel","message":"Could not find an implementation for RoiAlign(22) node with name ''''"},"old_test_new_runtime":{"outcome":"pass","message":""},"new_test_old_runtime":{"outcome":"too_new","message":"Failed to load model with error: ONNX Runtime only *guarantees* support for models stamped with official released onnx opset versions. Opset 22 is under development and support for this is limited. The operator schemas and or other functionality may change before next ONNX release and in this case ONNX Runtime will not guarantee backward compatibility. Current official support for domain ai.onnx \u2026"},"unstable":false,"hidden_by":[]},{"name":"test_roialign_mode_max","group":"regressed","cause":"no_kernel","operators":["RoiAlign"],"message":"Could not find an implementation for RoiAlign(22) node with name ''''","changed":"test","test_change":"model","before":{"outcome":"pass","message":""},"after":{"outcome":"no_kernel","message":"Could not find an implementation for RoiAlign(22) node with name ''''"},"old_test_new_runtime":{"outcome":"pass","message":""},"new_test_old_runtime":{"outcome":"too_new","message":"Failed to load model with error: ONNX Runtime only *guarantees* support for models stamped with official released onnx opset versions. Opset 22 is under development and support for this is limited. The operator schemas and or other functionality may change before next ONNX release and in this case ONNX Runtime will not guarantee backward compatibility. Current official support for domain ai.onnx \u2026"},"unstable":false,"hidden_by":[]}],"schemas":[{"operator":"RoiAlign","domain":"","version":22,"previous":16,"change":"new_version","fields":["types"],"types_added":["tensor(bfloat16)"],"types_removed":[],"kernel_before":true,"kernel_after":false,"kernel_types_lost":[],"kernel_types_lacking":[],"state":"missing","confirmed":true,"blocked_by":null,"message":"Could not find an implementation for RoiAlign(22) node with name ''''","tests":["test_roialign_aligned_false","test_roialign_aligned_true","test_roialign_mode_max"]}],"repros":[{"repro":"25de65bfe52fe7aa67092750","name":"crashing.onnxtxt","action":"ort-load","before":"ok","after":"ok","message":"","change":"same","search":null,"command":null},{"repro":"1fc7f5890ae3983a658a443c","name":"late.onnxtxt","action":"infer","before":"ok","after":"ok","message":"","change":"same","search":null,"command":null},{"repro":"947c06c58d36a7b4ab78c74f","name":"model.onnxtxt","action":"infer","before":"ok","after":"ok","message":"","change":"same","search":null,"command":null}],"builds":[],"entries":[],"filters_to_add":["\"^test_roialign_aligned_false_cpu$\", // no kernel","\"^test_roialign_aligned_true_cpu$\", // no kernel","\"^test_roialign_mode_max_cpu$\", // no kernel"],"tolerances_to_add":[],"gate":["3 node tests regressed"],"notes":["Only these operators were looked at: RoiAlign."],"command":"onnx-bisect bump --from 1.16.1 --to 1.17.0 --runtime 1.20.1 --new-runtime 1.21.0 --operator RoiAlign"}', '3 node tests regressed; 1 operator without a kernel.', NULL, 1, NULL, '2026-12-26 21:37:50.197694+00', '2026-12-26 21:37:50.217573+00', '2026-12-26 21:38:06.076798+00');
INSERT INTO public.jobs VALUES (14, '246166e3aa297526d8e7b51f', 'find', '34183f295791fb8f126edf8b', '{"action":"infer","flavour":"asan"}', 'request', 0, 'running', '{"step":"Trying main, ceb30acb2"}', NULL, '', NULL, NULL, NULL, '2026-12-26 21:38:07.146402+00', '2026-12-26 21:38:07.166709+00', NULL);
INSERT INTO public.jobs VALUES (15, '7f0c3a31c309d0d2e50cbb9c', 'find', '5d4afcdd26b6751336d02211', '{"action":"infer"}', 'request', 0, 'queued', '{}', NULL, '', NULL, NULL, NULL, '2026-12-26 21:38:09.040456+00', '2026-12-26 21:38:09.055328+00', NULL);
INSERT INTO public.jobs VALUES (16, '2a926ad50610da63c3b3722b', 'find', 'f6fa1a094bf37f054686b5db', '{"action":"infer"}', 'request', 0, 'cancelled', '{}', NULL, '', 'Cancelled.', 3, NULL, '2026-12-26 21:38:09.475084+00', '2026-12-26 21:38:09.487893+00', '2026-12-26 21:38:09.536752+00');


--
-- Data for Name: notices; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.notices VALUES (2, 'f754dbef36fcac4c913e5999', 2, '{"text":"Solved: late.onnxtxt","blocks":[{"text":{"emoji":false,"text":"Solved: late.onnxtxt","type":"plain_text"},"type":"header"},{"text":{"text":"A bug in ONNX: infer crashes (SIGSEGV) in ONNX 1.5.0; fixed by ceb30acb2.","type":"mrkdwn","verbatim":true},"type":"section"},{"text":{"text":"```SIGSEGV in infer\n  onnx::infer at onnx/shape_inference/infer.cc:2```","type":"mrkdwn","verbatim":true},"type":"section"},{"text":{"text":"*Fixed by* `ceb30acb2` Mend it (#9)","type":"mrkdwn","verbatim":true},"type":"section"},{"text":{"text":"*1.5*: needs the pick\n```git switch -c backport-1.5 bac9635b14fbc7554d917b0106e2c25fff749d59\ngit cherry-pick -x ceb30acb2fc0b1edbf602965da67f25c888b43a0```","type":"mrkdwn","verbatim":true},"type":"section"},{"text":{"text":"*1.4*: not affected. The model passes, without the fix.","type":"mrkdwn","verbatim":true},"type":"section"},{"text":{"text":"*1.3*: needs the pick\n```git switch -c backport-1.3 6b77508cd3de7f1be6a068cbb7263b3bfcd48d6a\ngit cherry-pick -x c538254800067dfdc935823045d57fd6a56df3ec fbb231ca176afaaa74845868d16be72821852210 fb121d5ab68fa5ae8bdd5b3cc32b8f46ff94e8ae ceb30acb2fc0b1edbf602965da67f25c888b43a0```","type":"mrkdwn","verbatim":true},"type":"section"},{"text":{"text":"*To reproduce*\n```onnx-bisect find late.onnxtxt --action infer --repo /stored-root/onnx```","type":"mrkdwn","verbatim":true},"type":"section"},{"text":{"text":"<http://127.0.0.1:39747/repros/1fc7f5890ae3983a658a443c|Open it in the dashboard>","type":"mrkdwn","verbatim":true},"type":"section"}],"unfurl_links":false}', 'sent', 1, '2026-12-26 21:36:54.819393+00', NULL, '2026-12-26 21:36:54.821881+00', '2026-12-26 21:36:55.208135+00');
INSERT INTO public.notices VALUES (1, '0ae53c39f12dd004176afad6', 1, '{"text":"Solved: model.onnxtxt","blocks":[{"text":{"emoji":false,"text":"Solved: model.onnxtxt","type":"plain_text"},"type":"header"},{"text":{"text":"A bug in ONNX: infer crashes (SIGSEGV) in ONNX 1.2.0 and 1.3.0; fixed in ONNX 1.4.0 by fb121d5ab.","type":"mrkdwn","verbatim":true},"type":"section"},{"text":{"text":"```SIGSEGV in infer\n  onnx::infer at onnx/shape_inference/infer.cc:2```","type":"mrkdwn","verbatim":true},"type":"section"},{"text":{"text":"*Fixed by* `fb121d5ab` Change 9 (#9)","type":"mrkdwn","verbatim":true},"type":"section"},{"text":{"text":"*1.5*: already fixed. The model passes. fb121d5ab brought the fix: the branch descends from it.","type":"mrkdwn","verbatim":true},"type":"section"},{"text":{"text":"*1.4*: already fixed. The model passes. fb121d5ab brought the fix: the branch descends from it.","type":"mrkdwn","verbatim":true},"type":"section"},{"text":{"text":"*1.3*: needs the pick\n```git switch -c backport-1.3 6b77508cd3de7f1be6a068cbb7263b3bfcd48d6a\ngit am 1.3.patch```","type":"mrkdwn","verbatim":true},"type":"section"},{"text":{"text":"*To reproduce*\n```onnx-bisect find model.onnxtxt --action infer --repo /stored-root/onnx --introduced```","type":"mrkdwn","verbatim":true},"type":"section"},{"text":{"text":"<http://127.0.0.1:39747/repros/947c06c58d36a7b4ab78c74f|Open it in the dashboard>","type":"mrkdwn","verbatim":true},"type":"section"}],"unfurl_links":false}', 'failed', 1, '2026-12-26 21:36:44.176418+00', 'Slack answered 410: channel_is_archived', '2026-12-26 21:36:44.184015+00', NULL);
INSERT INTO public.notices VALUES (3, '23ce336763b279f7ed17dbc6', 2, '{"text":"Withdrawn: late.onnxtxt","blocks":[{"text":{"emoji":false,"text":"Withdrawn: late.onnxtxt","type":"plain_text"},"type":"header"},{"text":{"text":"This was marked as wrong: A bug in ONNX: infer crashes (SIGSEGV) in ONNX 1.5.0; fixed by ceb30acb2.","type":"mrkdwn","verbatim":true},"type":"section"},{"text":{"text":"Not this commit.","type":"mrkdwn","verbatim":true},"type":"section"},{"text":{"text":"<http://127.0.0.1:39747/repros/1fc7f5890ae3983a658a443c|Open it in the dashboard>","type":"mrkdwn","verbatim":true},"type":"section"}],"unfurl_links":false}', 'sent', 1, '2026-12-26 21:36:55.319427+00', NULL, '2026-12-26 21:36:55.325312+00', '2026-12-26 21:36:56.366784+00');


--
-- Data for Name: observations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.observations VALUES ('e61c2eea00ef375454a2c2bc', '947c06c58d36a7b4ab78c74f', 'ort-load', 'onnxruntime-1.20.1', 'ORT 1.20.1', 'ok', '{"repro":"947c06c58d36a7b4ab78c74f","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.20.1","ref":"1.20.1","label":"ORT 1.20.1"}}', '{"outcome":"ok"}', false, 'host-20837-6282', '2026-12-26 21:36:29.413399+00');
INSERT INTO public.observations VALUES ('9d52672685d1c4d9432c3305', '947c06c58d36a7b4ab78c74f', 'check', 'onnx-1.5.0', '1.5.0', 'ok', '{"repro":"947c06c58d36a7b4ab78c74f","action":"check","target":{"kind":"wheel","identity":"onnx-1.5.0","ref":"1.5.0","label":"1.5.0"}}', '{"outcome":"ok"}', false, 'host-20837-6282', '2026-12-26 21:36:29.420923+00');
INSERT INTO public.observations VALUES ('a884747656fa486f53c14b3b', '947c06c58d36a7b4ab78c74f', 'ort-run', 'onnxruntime-1.20.1', 'ORT 1.20.1', 'ok', '{"repro":"947c06c58d36a7b4ab78c74f","action":"ort-run","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.20.1","ref":"1.20.1","label":"ORT 1.20.1"}}', '{"outcome":"ok"}', false, 'host-20837-6282', '2026-12-26 21:36:29.430431+00');
INSERT INTO public.observations VALUES ('0ff100b593d73cdbaf96f1d1', '947c06c58d36a7b4ab78c74f', 'check-full', 'onnx-1.5.0', '1.5.0', 'ok', '{"repro":"947c06c58d36a7b4ab78c74f","action":"check-full","target":{"kind":"wheel","identity":"onnx-1.5.0","ref":"1.5.0","label":"1.5.0"}}', '{"outcome":"ok"}', false, 'host-20837-6282', '2026-12-26 21:36:29.43726+00');
INSERT INTO public.observations VALUES ('3322d02b092912f2fe5d635a', '947c06c58d36a7b4ab78c74f', 'infer-strict', 'onnx-1.5.0', '1.5.0', 'ok', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer-strict","target":{"kind":"wheel","identity":"onnx-1.5.0","ref":"1.5.0","label":"1.5.0"}}', '{"outcome":"ok","produced":{"types":{"y":"float[2]"}}}', false, 'host-20837-6282', '2026-12-26 21:36:29.517474+00');
INSERT INTO public.observations VALUES ('340d1fac8b0be908d206588a', '947c06c58d36a7b4ab78c74f', 'infer-data-prop', 'onnx-1.5.0', '1.5.0', 'ok', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer-data-prop","target":{"kind":"wheel","identity":"onnx-1.5.0","ref":"1.5.0","label":"1.5.0"}}', '{"outcome":"ok","produced":{"types":{"y":"float[2]"}}}', false, 'host-20837-6282', '2026-12-26 21:36:29.563709+00');
INSERT INTO public.observations VALUES ('5a359e3b342beec29859a608', '947c06c58d36a7b4ab78c74f', 'examine', 'examiner-1-onnx-1.24.0', 'onnx 1.24.0', 'ok', '{"repro":"947c06c58d36a7b4ab78c74f","action":"examine","target":{"kind":"helper","identity":"examiner-1-onnx-1.24.0","ref":"1.24.0","label":"onnx 1.24.0"}}', '{"outcome":"ok"}', false, 'host-20837-6282', '2026-12-26 21:36:29.587294+00');
INSERT INTO public.observations VALUES ('a50f5d4ffaab9743cd5e7197', '947c06c58d36a7b4ab78c74f', 'infer', 'onnx-1.2.0', '1.2.0', 'crash', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"wheel","identity":"onnx-1.2.0","ref":"1.2.0","label":"1.2.0"}}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-20837-6282', '2026-12-26 21:36:30.135095+00');
INSERT INTO public.observations VALUES ('68c203a979b4b7c9705da5c6', '947c06c58d36a7b4ab78c74f', 'infer', 'onnx-1.3.0', '1.3.0', 'crash', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"wheel","identity":"onnx-1.3.0","ref":"1.3.0","label":"1.3.0"}}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-20837-6282', '2026-12-26 21:36:30.177716+00');
INSERT INTO public.observations VALUES ('6e5377ce2daac8e355fb19e2', '947c06c58d36a7b4ab78c74f', 'infer', 'onnx-1.1.0', '1.1.0', 'ok', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"wheel","identity":"onnx-1.1.0","ref":"1.1.0","label":"1.1.0"}}', '{"outcome":"ok","produced":{"types":{"y":"float[2]"}}}', false, 'host-20837-6282', '2026-12-26 21:36:30.203649+00');
INSERT INTO public.observations VALUES ('1862bd5e6b248ef253df22a3', '947c06c58d36a7b4ab78c74f', 'infer', 'onnx-1.4.0', '1.4.0', 'ok', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"wheel","identity":"onnx-1.4.0","ref":"1.4.0","label":"1.4.0"}}', '{"outcome":"ok","produced":{"types":{"y":"float[2]"}}}', false, 'host-20837-6282', '2026-12-26 21:36:30.333907+00');
INSERT INTO public.observations VALUES ('193fb44d5149d064e053db23', '947c06c58d36a7b4ab78c74f', 'infer', 'onnx-1.5.0', '1.5.0', 'ok', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"wheel","identity":"onnx-1.5.0","ref":"1.5.0","label":"1.5.0"}}', '{"outcome":"ok","produced":{"types":{"y":"float[2]"}}}', false, 'host-20837-6282', '2026-12-26 21:36:30.457324+00');
INSERT INTO public.observations VALUES ('2d5d0d7b78a56f713596a31e', '947c06c58d36a7b4ab78c74f', 'infer', 'e0abd9905c9795ddefabe225', 'ceb30acb2', 'ok', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"e0abd9905c9795ddefabe225","ref":"ceb30acb2fc0b1edbf602965da67f25c888b43a0","label":"ceb30acb2","scope":{"family":"infer","operators":["Relu"]}}}', '{"outcome":"ok","produced":{"types":{"y":"float[2]"}}}', false, 'host-20837-6282', '2026-12-26 21:36:30.874233+00');
INSERT INTO public.observations VALUES ('0536dbab33ca89d1df376938', '947c06c58d36a7b4ab78c74f', 'infer', 'onnx-1.3.0', '1.3.0', 'crash', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"wheel","identity":"onnx-1.3.0","ref":"1.3.0","label":"1.3.0"},"attempt":1}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-20837-6282', '2026-12-26 21:36:31.237383+00');
INSERT INTO public.observations VALUES ('d54b42b45c31519d979e202b', '947c06c58d36a7b4ab78c74f', 'infer', 'onnx-1.3.0', '1.3.0', 'crash', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"wheel","identity":"onnx-1.3.0","ref":"1.3.0","label":"1.3.0"},"attempt":2}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-20837-6282', '2026-12-26 21:36:31.248154+00');
INSERT INTO public.observations VALUES ('f47cda5d14962624f6390df0', '947c06c58d36a7b4ab78c74f', 'infer', 'onnx-1.3.0', '1.3.0', 'crash', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"wheel","identity":"onnx-1.3.0","ref":"1.3.0","label":"1.3.0"},"attempt":3}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-20837-6282', '2026-12-26 21:36:31.251182+00');
INSERT INTO public.observations VALUES ('b1a57f344c22aa471303df08', '947c06c58d36a7b4ab78c74f', 'infer', 'e88284af7bd78d2151a94117', '9c2272dae', 'crash', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"e88284af7bd78d2151a94117","ref":"9c2272dae4b8925b23e125f6c50f9f549f5674c6","label":"9c2272dae","scope":{"family":"infer","operators":["Relu"]}}}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-20837-6282', '2026-12-26 21:36:31.595725+00');
INSERT INTO public.observations VALUES ('617a88a31a8b6695f086c70b', '947c06c58d36a7b4ab78c74f', 'infer', 'e88284af7bd78d2151a94117', '9c2272dae', 'crash', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"e88284af7bd78d2151a94117","ref":"9c2272dae4b8925b23e125f6c50f9f549f5674c6","label":"9c2272dae","scope":{"family":"infer","operators":["Relu"]}},"attempt":1}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-20837-6282', '2026-12-26 21:36:32.025536+00');
INSERT INTO public.observations VALUES ('da53ed862cb1500da070ff04', '947c06c58d36a7b4ab78c74f', 'infer', 'e88284af7bd78d2151a94117', '9c2272dae', 'crash', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"e88284af7bd78d2151a94117","ref":"9c2272dae4b8925b23e125f6c50f9f549f5674c6","label":"9c2272dae","scope":{"family":"infer","operators":["Relu"]}},"attempt":2}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-20837-6282', '2026-12-26 21:36:32.041888+00');
INSERT INTO public.observations VALUES ('85d6236f7d48ec1c1d2a8f01', '947c06c58d36a7b4ab78c74f', 'infer', 'e88284af7bd78d2151a94117', '9c2272dae', 'crash', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"e88284af7bd78d2151a94117","ref":"9c2272dae4b8925b23e125f6c50f9f549f5674c6","label":"9c2272dae","scope":{"family":"infer","operators":["Relu"]}},"attempt":3}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-20837-6282', '2026-12-26 21:36:32.053914+00');
INSERT INTO public.observations VALUES ('8b8c1b6c257b743836e3bbed', '947c06c58d36a7b4ab78c74f', 'infer', 'e88284af7bd78d2151a94117', '9c2272dae', 'crash', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"e88284af7bd78d2151a94117","ref":"9c2272dae4b8925b23e125f6c50f9f549f5674c6","label":"9c2272dae","scope":{"family":"infer","operators":["Relu"]}},"options":{"trace":"1"}}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-20837-6282', '2026-12-26 21:36:32.392174+00');
INSERT INTO public.observations VALUES ('879555a21a3f95733bbffa08', '947c06c58d36a7b4ab78c74f', 'infer', '697c3ac2999fb38f92949d48', 'fbb231ca1', 'crash', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"697c3ac2999fb38f92949d48","ref":"fbb231ca176afaaa74845868d16be72821852210","label":"fbb231ca1","scope":{"family":"infer","operators":["Relu"]}}}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-20837-6282', '2026-12-26 21:36:33.053852+00');
INSERT INTO public.observations VALUES ('b2ccd3955238f197800a1072', '947c06c58d36a7b4ab78c74f', 'infer', '7380a22e4b4b14cd9f4950e9', 'fb121d5ab', 'ok', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"7380a22e4b4b14cd9f4950e9","ref":"fb121d5ab68fa5ae8bdd5b3cc32b8f46ff94e8ae","label":"fb121d5ab","scope":{"family":"infer","operators":["Relu"]}}}', '{"outcome":"ok","produced":{"types":{"y":"float[2]"}}}', false, 'host-20837-6282', '2026-12-26 21:36:33.530097+00');
INSERT INTO public.observations VALUES ('844288b9f229230f663784cd', '947c06c58d36a7b4ab78c74f', 'infer', '697c3ac2999fb38f92949d48', 'fbb231ca1', 'crash', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"697c3ac2999fb38f92949d48","ref":"fbb231ca176afaaa74845868d16be72821852210","label":"fbb231ca1","scope":{"family":"infer","operators":["Relu"]}},"options":{"again":"fbb231ca176afaaa74845868d16be72821852210"}}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-20837-6282', '2026-12-26 21:36:33.903592+00');
INSERT INTO public.observations VALUES ('c53e9dad6d4c91198dc90026', '947c06c58d36a7b4ab78c74f', 'infer', '7380a22e4b4b14cd9f4950e9', 'fb121d5ab', 'ok', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"7380a22e4b4b14cd9f4950e9","ref":"fb121d5ab68fa5ae8bdd5b3cc32b8f46ff94e8ae","label":"fb121d5ab","scope":{"family":"infer","operators":["Relu"]}},"options":{"again":"fb121d5ab68fa5ae8bdd5b3cc32b8f46ff94e8ae"}}', '{"outcome":"ok","produced":{"types":{"y":"float[2]"}}}', false, 'host-20837-6282', '2026-12-26 21:36:33.944472+00');
INSERT INTO public.observations VALUES ('9792152c9f4f8f19f4932c39', '947c06c58d36a7b4ab78c74f', 'infer', '697c3ac2999fb38f92949d48', 'fbb231ca1', 'crash', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"697c3ac2999fb38f92949d48","ref":"fbb231ca176afaaa74845868d16be72821852210","label":"fbb231ca1","scope":{"family":"infer","operators":["Relu"]}},"options":{"trace":"1"}}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-20837-6282', '2026-12-26 21:36:34.347645+00');
INSERT INTO public.observations VALUES ('54aba1979f7ba71449fb0586', '947c06c58d36a7b4ab78c74f', 'infer', 'e97d0b92e53e85c4bbc863a4', 'fbb231ca1 with a patch', 'crash', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"e97d0b92e53e85c4bbc863a4","ref":"fbb231ca176afaaa74845868d16be72821852210","label":"fbb231ca1 with a patch","patch":"diff --git a/onnx/misc.cc b/onnx/misc.cc\nindex 3df21c9..ac02233 100644\n--- a/onnx/misc.cc\n+++ b/onnx/misc.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  step(8);\n+  step(9);\n }\n","scope":{"family":"infer","operators":["Relu"]}}}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-20837-6282', '2026-12-26 21:36:35.254125+00');
INSERT INTO public.observations VALUES ('5f404c42d39da2a842ef6203', '947c06c58d36a7b4ab78c74f', 'infer', '67f6ea6439b6b8a5971aa778', 'fbb231ca1 with a patch', 'ok', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"67f6ea6439b6b8a5971aa778","ref":"fbb231ca176afaaa74845868d16be72821852210","label":"fbb231ca1 with a patch","patch":"diff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 77623c6..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(all);\n }\n","scope":{"family":"infer","operators":["Relu"]}}}', '{"outcome":"ok","produced":{"types":{"y":"float[2]"}}}', false, 'host-20837-6282', '2026-12-26 21:36:36.146295+00');
INSERT INTO public.observations VALUES ('d193ef822b4858aa7380fa8b', '947c06c58d36a7b4ab78c74f', 'infer', 'ad9c405afccfffe669334bf2', 'b82370a16', 'crash', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"ad9c405afccfffe669334bf2","ref":"b82370a165347ae8d0d7b8bfccd4d9a39a5bc8a5","label":"b82370a16","scope":{"family":"infer","operators":["Relu"]}}}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-20837-6282', '2026-12-26 21:36:36.911641+00');
INSERT INTO public.observations VALUES ('f56833698f6a9c23e3f400f8', '947c06c58d36a7b4ab78c74f', 'infer', 'ad9c405afccfffe669334bf2', 'b82370a16', 'crash', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"ad9c405afccfffe669334bf2","ref":"b82370a165347ae8d0d7b8bfccd4d9a39a5bc8a5","label":"b82370a16","scope":{"family":"infer","operators":["Relu"]}},"attempt":1}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-20837-6282', '2026-12-26 21:36:37.519148+00');
INSERT INTO public.observations VALUES ('90ab0d70589066a23c08467d', '947c06c58d36a7b4ab78c74f', 'infer', 'ad9c405afccfffe669334bf2', 'b82370a16', 'crash', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"ad9c405afccfffe669334bf2","ref":"b82370a165347ae8d0d7b8bfccd4d9a39a5bc8a5","label":"b82370a16","scope":{"family":"infer","operators":["Relu"]}},"attempt":2}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-20837-6282', '2026-12-26 21:36:37.550843+00');
INSERT INTO public.observations VALUES ('863711228a071f292c3c9da9', '947c06c58d36a7b4ab78c74f', 'infer', 'ad9c405afccfffe669334bf2', 'b82370a16', 'crash', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"ad9c405afccfffe669334bf2","ref":"b82370a165347ae8d0d7b8bfccd4d9a39a5bc8a5","label":"b82370a16","scope":{"family":"infer","operators":["Relu"]}},"attempt":3}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-20837-6282', '2026-12-26 21:36:37.582863+00');
INSERT INTO public.observations VALUES ('0951c2a2d1ca92f2234622f8', '947c06c58d36a7b4ab78c74f', 'infer', 'ad9c405afccfffe669334bf2', 'b82370a16', 'crash', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"ad9c405afccfffe669334bf2","ref":"b82370a165347ae8d0d7b8bfccd4d9a39a5bc8a5","label":"b82370a16","scope":{"family":"infer","operators":["Relu"]}},"options":{"trace":"1"}}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-20837-6282', '2026-12-26 21:36:38.497935+00');
INSERT INTO public.observations VALUES ('7f6cfae7ee9ddc638178049d', '947c06c58d36a7b4ab78c74f', 'infer', '991076dde87ecb58b796d1e5', '6179ed8ef', 'ok', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"991076dde87ecb58b796d1e5","ref":"6179ed8efd0a6a7433bee24bc3e932b5ac437ca3","label":"6179ed8ef","scope":{"family":"infer","operators":["Relu"]}}}', '{"outcome":"ok","produced":{"types":{"y":"float[2]"}}}', false, 'host-20837-6282', '2026-12-26 21:36:39.64662+00');
INSERT INTO public.observations VALUES ('2324b1d6a1471bb11c8b4343', '947c06c58d36a7b4ab78c74f', 'infer', 'ad9c405afccfffe669334bf2', 'b82370a16', 'crash', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"ad9c405afccfffe669334bf2","ref":"b82370a165347ae8d0d7b8bfccd4d9a39a5bc8a5","label":"b82370a16","scope":{"family":"infer","operators":["Relu"]}},"options":{"again":"b82370a165347ae8d0d7b8bfccd4d9a39a5bc8a5"}}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-20837-6282', '2026-12-26 21:36:40.646188+00');
INSERT INTO public.observations VALUES ('3bf74c3f8432ad8344d9c5eb', '947c06c58d36a7b4ab78c74f', 'infer', '991076dde87ecb58b796d1e5', '6179ed8ef', 'ok', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"991076dde87ecb58b796d1e5","ref":"6179ed8efd0a6a7433bee24bc3e932b5ac437ca3","label":"6179ed8ef","scope":{"family":"infer","operators":["Relu"]}},"options":{"again":"6179ed8efd0a6a7433bee24bc3e932b5ac437ca3"}}', '{"outcome":"ok","produced":{"types":{"y":"float[2]"}}}', false, 'host-20837-6282', '2026-12-26 21:36:40.766268+00');
INSERT INTO public.observations VALUES ('e8e1b38cacbf9972745fde25', '947c06c58d36a7b4ab78c74f', 'infer', '697c3ac2999fb38f92949d48', 'fbb231ca1', 'crash', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"697c3ac2999fb38f92949d48","ref":"fbb231ca176afaaa74845868d16be72821852210","label":"fbb231ca1","scope":{"family":"infer","operators":["Relu"]}},"attempt":1}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-20837-6282', '2026-12-26 21:36:42.56548+00');
INSERT INTO public.observations VALUES ('bf3b8c367400f2b91d63c416', '947c06c58d36a7b4ab78c74f', 'infer', '697c3ac2999fb38f92949d48', 'fbb231ca1', 'crash', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"697c3ac2999fb38f92949d48","ref":"fbb231ca176afaaa74845868d16be72821852210","label":"fbb231ca1","scope":{"family":"infer","operators":["Relu"]}},"attempt":2}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-20837-6282', '2026-12-26 21:36:42.575744+00');
INSERT INTO public.observations VALUES ('d470f09fa840fdd17de76552', '947c06c58d36a7b4ab78c74f', 'infer', '697c3ac2999fb38f92949d48', 'fbb231ca1', 'crash', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"697c3ac2999fb38f92949d48","ref":"fbb231ca176afaaa74845868d16be72821852210","label":"fbb231ca1","scope":{"family":"infer","operators":["Relu"]}},"attempt":3}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-20837-6282', '2026-12-26 21:36:42.585348+00');
INSERT INTO public.observations VALUES ('e1430916ca9c020fa4109b1c', '947c06c58d36a7b4ab78c74f', 'infer', 'a8d0b9595d031783194f601f', 'bac9635b1', 'ok', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"a8d0b9595d031783194f601f","ref":"bac9635b14fbc7554d917b0106e2c25fff749d59","label":"bac9635b1","scope":{"family":"infer","operators":["Relu"]}}}', '{"outcome":"ok","produced":{"types":{"y":"float[2]"}}}', false, 'host-20837-6282', '2026-12-26 21:36:43.355801+00');
INSERT INTO public.observations VALUES ('1af809e3b89ddd33cb12c7de', '947c06c58d36a7b4ab78c74f', 'infer', '00d0ec8f9f424f2fa4c7f49d', '6b77508cd with a patch', 'ok', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"00d0ec8f9f424f2fa4c7f49d","ref":"6b77508cd3de7f1be6a068cbb7263b3bfcd48d6a","label":"6b77508cd with a patch","patch":"diff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 77623c6..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(all);\n }\n","scope":{"family":"infer","operators":["Relu"],"changed":["onnx/shape_inference/infer.cc"]}}}', '{"outcome":"ok","produced":{"types":{"y":"float[2]"}}}', false, 'host-20837-6282', '2026-12-26 21:36:43.553195+00');
INSERT INTO public.observations VALUES ('47ee0c5e027f2df7df234c9f', '1fc7f5890ae3983a658a443c', 'check', 'onnx-1.5.0', '1.5.0', 'ok', '{"repro":"1fc7f5890ae3983a658a443c","action":"check","target":{"kind":"wheel","identity":"onnx-1.5.0","ref":"1.5.0","label":"1.5.0"}}', '{"outcome":"ok"}', false, 'host-20837-6282', '2026-12-26 21:36:46.581929+00');
INSERT INTO public.observations VALUES ('b57543e5c0a0e9564979e57e', '1fc7f5890ae3983a658a443c', 'check-full', 'onnx-1.5.0', '1.5.0', 'ok', '{"repro":"1fc7f5890ae3983a658a443c","action":"check-full","target":{"kind":"wheel","identity":"onnx-1.5.0","ref":"1.5.0","label":"1.5.0"}}', '{"outcome":"ok"}', false, 'host-20837-6282', '2026-12-26 21:36:46.595827+00');
INSERT INTO public.observations VALUES ('861e41f7e45b5bf3fa89acfb', '1fc7f5890ae3983a658a443c', 'infer-strict', 'onnx-1.5.0', '1.5.0', 'crash', '{"repro":"1fc7f5890ae3983a658a443c","action":"infer-strict","target":{"kind":"wheel","identity":"onnx-1.5.0","ref":"1.5.0","label":"1.5.0"}}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-20837-6282', '2026-12-26 21:36:46.627482+00');
INSERT INTO public.observations VALUES ('ad162e2c698e856050ad5717', '1fc7f5890ae3983a658a443c', 'infer-data-prop', 'onnx-1.5.0', '1.5.0', 'crash', '{"repro":"1fc7f5890ae3983a658a443c","action":"infer-data-prop","target":{"kind":"wheel","identity":"onnx-1.5.0","ref":"1.5.0","label":"1.5.0"}}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-20837-6282', '2026-12-26 21:36:46.662763+00');
INSERT INTO public.observations VALUES ('3ee8a49659b7f2f367a6773b', '1fc7f5890ae3983a658a443c', 'ort-load', 'onnxruntime-1.20.1', 'ORT 1.20.1', 'ok', '{"repro":"1fc7f5890ae3983a658a443c","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.20.1","ref":"1.20.1","label":"ORT 1.20.1"}}', '{"outcome":"ok"}', false, 'host-20837-6282', '2026-12-26 21:36:46.67741+00');
INSERT INTO public.observations VALUES ('b7f4c5a1b61c3420743a7edc', '1fc7f5890ae3983a658a443c', 'ort-run', 'onnxruntime-1.20.1', 'ORT 1.20.1', 'ok', '{"repro":"1fc7f5890ae3983a658a443c","action":"ort-run","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.20.1","ref":"1.20.1","label":"ORT 1.20.1"}}', '{"outcome":"ok"}', false, 'host-20837-6282', '2026-12-26 21:36:46.687453+00');
INSERT INTO public.observations VALUES ('77ef9e2cd9ea5fbfe815cb29', '1fc7f5890ae3983a658a443c', 'examine', 'examiner-1-onnx-1.24.0', 'onnx 1.24.0', 'ok', '{"repro":"1fc7f5890ae3983a658a443c","action":"examine","target":{"kind":"helper","identity":"examiner-1-onnx-1.24.0","ref":"1.24.0","label":"onnx 1.24.0"}}', '{"outcome":"ok"}', false, 'host-20837-6282', '2026-12-26 21:36:46.8695+00');
INSERT INTO public.observations VALUES ('93a72b845ca82d0cf55ee01f', '1fc7f5890ae3983a658a443c', 'infer', 'onnx-1.1.0', '1.1.0', 'ok', '{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"wheel","identity":"onnx-1.1.0","ref":"1.1.0","label":"1.1.0"}}', '{"outcome":"ok","produced":{"types":{"y":"float[2]"}}}', false, 'host-20837-6282', '2026-12-26 21:36:47.306018+00');
INSERT INTO public.observations VALUES ('d313e65fafd29aa2aba90b3d', '1fc7f5890ae3983a658a443c', 'infer', 'onnx-1.2.0', '1.2.0', 'crash', '{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"wheel","identity":"onnx-1.2.0","ref":"1.2.0","label":"1.2.0"}}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-20837-6282', '2026-12-26 21:36:47.363903+00');
INSERT INTO public.observations VALUES ('be18aaf0cea7b709141c9e45', '1fc7f5890ae3983a658a443c', 'infer', 'onnx-1.3.0', '1.3.0', 'crash', '{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"wheel","identity":"onnx-1.3.0","ref":"1.3.0","label":"1.3.0"}}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-20837-6282', '2026-12-26 21:36:47.486679+00');
INSERT INTO public.observations VALUES ('9be8e814fa48b894ebde101a', '1fc7f5890ae3983a658a443c', 'infer', 'onnx-1.4.0', '1.4.0', 'ok', '{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"wheel","identity":"onnx-1.4.0","ref":"1.4.0","label":"1.4.0"}}', '{"outcome":"ok","produced":{"types":{"y":"float[2]"}}}', false, 'host-20837-6282', '2026-12-26 21:36:47.613452+00');
INSERT INTO public.observations VALUES ('14f7f4f047c778159d0a760c', '1fc7f5890ae3983a658a443c', 'infer', 'onnx-1.5.0', '1.5.0', 'crash', '{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"wheel","identity":"onnx-1.5.0","ref":"1.5.0","label":"1.5.0"}}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-20837-6282', '2026-12-26 21:36:47.750689+00');
INSERT INTO public.observations VALUES ('4f49d6b686ba054c292d3dee', '1fc7f5890ae3983a658a443c', 'infer', 'e0abd9905c9795ddefabe225', 'ceb30acb2', 'ok', '{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"build","identity":"e0abd9905c9795ddefabe225","ref":"ceb30acb2fc0b1edbf602965da67f25c888b43a0","label":"ceb30acb2","scope":{"family":"infer","operators":["Relu"]}}}', '{"outcome":"ok","produced":{"types":{"y":"float[2]"}}}', false, 'host-20837-6282', '2026-12-26 21:36:48.277352+00');
INSERT INTO public.observations VALUES ('741ff2884b679719277a70e3', '1fc7f5890ae3983a658a443c', 'infer', 'onnx-1.5.0', '1.5.0', 'crash', '{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"wheel","identity":"onnx-1.5.0","ref":"1.5.0","label":"1.5.0"},"attempt":1}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-20837-6282', '2026-12-26 21:36:48.651701+00');
INSERT INTO public.observations VALUES ('8eb23868a501bad02331bdbd', '1fc7f5890ae3983a658a443c', 'infer', 'onnx-1.5.0', '1.5.0', 'crash', '{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"wheel","identity":"onnx-1.5.0","ref":"1.5.0","label":"1.5.0"},"attempt":2}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-20837-6282', '2026-12-26 21:36:48.687975+00');
INSERT INTO public.observations VALUES ('f31ebb47dc773358b7b044b3', '1fc7f5890ae3983a658a443c', 'infer', 'onnx-1.5.0', '1.5.0', 'crash', '{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"wheel","identity":"onnx-1.5.0","ref":"1.5.0","label":"1.5.0"},"attempt":3}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-20837-6282', '2026-12-26 21:36:48.716036+00');
INSERT INTO public.observations VALUES ('aef189139b39a96415b2573c', '1fc7f5890ae3983a658a443c', 'infer', 'a8d0b9595d031783194f601f', '72f5fd1a7', 'crash', '{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"build","identity":"a8d0b9595d031783194f601f","ref":"72f5fd1a7cb73ee9f5fa1687d3ebfaa47ed435c4","label":"72f5fd1a7","scope":{"family":"infer","operators":["Relu"]}}}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-20837-6282', '2026-12-26 21:36:49.13923+00');
INSERT INTO public.observations VALUES ('7146192814c5f10fc5170cc5', '1fc7f5890ae3983a658a443c', 'infer', 'a8d0b9595d031783194f601f', '72f5fd1a7', 'crash', '{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"build","identity":"a8d0b9595d031783194f601f","ref":"72f5fd1a7cb73ee9f5fa1687d3ebfaa47ed435c4","label":"72f5fd1a7","scope":{"family":"infer","operators":["Relu"]}},"attempt":1}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-20837-6282', '2026-12-26 21:36:49.497737+00');
INSERT INTO public.observations VALUES ('1ffd64203a5eb3e80cc36a61', '1fc7f5890ae3983a658a443c', 'infer', 'a8d0b9595d031783194f601f', '72f5fd1a7', 'crash', '{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"build","identity":"a8d0b9595d031783194f601f","ref":"72f5fd1a7cb73ee9f5fa1687d3ebfaa47ed435c4","label":"72f5fd1a7","scope":{"family":"infer","operators":["Relu"]}},"attempt":2}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-20837-6282', '2026-12-26 21:36:49.507105+00');
INSERT INTO public.observations VALUES ('395af5c454afc4d53af995db', '1fc7f5890ae3983a658a443c', 'infer', 'a8d0b9595d031783194f601f', '72f5fd1a7', 'crash', '{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"build","identity":"a8d0b9595d031783194f601f","ref":"72f5fd1a7cb73ee9f5fa1687d3ebfaa47ed435c4","label":"72f5fd1a7","scope":{"family":"infer","operators":["Relu"]}},"attempt":3}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-20837-6282', '2026-12-26 21:36:49.518735+00');
INSERT INTO public.observations VALUES ('fee3e42b356119c03712de47', '1fc7f5890ae3983a658a443c', 'infer', 'a8d0b9595d031783194f601f', '72f5fd1a7', 'crash', '{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"build","identity":"a8d0b9595d031783194f601f","ref":"72f5fd1a7cb73ee9f5fa1687d3ebfaa47ed435c4","label":"72f5fd1a7","scope":{"family":"infer","operators":["Relu"]}},"options":{"trace":"1"}}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-20837-6282', '2026-12-26 21:36:49.846141+00');
INSERT INTO public.observations VALUES ('05a26fe78a3606e8b849b6bf', '1fc7f5890ae3983a658a443c', 'infer', 'a8d0b9595d031783194f601f', '72f5fd1a7', 'crash', '{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"build","identity":"a8d0b9595d031783194f601f","ref":"72f5fd1a7cb73ee9f5fa1687d3ebfaa47ed435c4","label":"72f5fd1a7","scope":{"family":"infer","operators":["Relu"]}},"options":{"again":"72f5fd1a7cb73ee9f5fa1687d3ebfaa47ed435c4"}}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-20837-6282', '2026-12-26 21:36:50.395427+00');
INSERT INTO public.observations VALUES ('839620fb4aa64c565231bc0f', '1fc7f5890ae3983a658a443c', 'infer', 'e0abd9905c9795ddefabe225', 'ceb30acb2', 'ok', '{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"build","identity":"e0abd9905c9795ddefabe225","ref":"ceb30acb2fc0b1edbf602965da67f25c888b43a0","label":"ceb30acb2","scope":{"family":"infer","operators":["Relu"]}},"options":{"again":"ceb30acb2fc0b1edbf602965da67f25c888b43a0"}}', '{"outcome":"ok","produced":{"types":{"y":"float[2]"}}}', false, 'host-20837-6282', '2026-12-26 21:36:50.444997+00');
INSERT INTO public.observations VALUES ('cdd21e4d8dfb044963e2d1fb', '1fc7f5890ae3983a658a443c', 'infer', '648d75d503bf2f72b81a30fa', '72f5fd1a7 with a patch', 'crash', '{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"build","identity":"648d75d503bf2f72b81a30fa","ref":"72f5fd1a7cb73ee9f5fa1687d3ebfaa47ed435c4","label":"72f5fd1a7 with a patch","patch":"diff --git a/onnx/misc.cc b/onnx/misc.cc\nindex ac02233..d96ad38 100644\n--- a/onnx/misc.cc\n+++ b/onnx/misc.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  step(9);\n+  tidy();\n }\n","scope":{"family":"infer","operators":["Relu"]}}}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-20837-6282', '2026-12-26 21:36:51.517566+00');
INSERT INTO public.observations VALUES ('abccbac0aa3649525ca08c87', '1fc7f5890ae3983a658a443c', 'infer', '7380a22e4b4b14cd9f4950e9', '72f5fd1a7 with a patch', 'ok', '{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"build","identity":"7380a22e4b4b14cd9f4950e9","ref":"72f5fd1a7cb73ee9f5fa1687d3ebfaa47ed435c4","label":"72f5fd1a7 with a patch","patch":"diff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 37d0bd8..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(late);\n }\n","scope":{"family":"infer","operators":["Relu"]}}}', '{"outcome":"ok","produced":{"types":{"y":"float[2]"}}}', false, 'host-20837-6282', '2026-12-26 21:36:52.247964+00');
INSERT INTO public.observations VALUES ('563e41d2d7a0f9ac09b16d54', '1fc7f5890ae3983a658a443c', 'infer', 'e88284af7bd78d2151a94117', '6b77508cd', 'crash', '{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"build","identity":"e88284af7bd78d2151a94117","ref":"6b77508cd3de7f1be6a068cbb7263b3bfcd48d6a","label":"6b77508cd","scope":{"family":"infer","operators":["Relu"]}}}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-20837-6282', '2026-12-26 21:36:53.551258+00');
INSERT INTO public.observations VALUES ('90350399020d831133f70df3', '1fc7f5890ae3983a658a443c', 'infer', '7380a22e4b4b14cd9f4950e9', 'fb121d5ab', 'ok', '{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"build","identity":"7380a22e4b4b14cd9f4950e9","ref":"fb121d5ab68fa5ae8bdd5b3cc32b8f46ff94e8ae","label":"fb121d5ab","scope":{"family":"infer","operators":["Relu"]}},"options":{"again":"fb121d5ab68fa5ae8bdd5b3cc32b8f46ff94e8ae"}}', '{"outcome":"ok","produced":{"types":{"y":"float[2]"}}}', false, 'host-20837-6282', '2026-12-26 21:36:55.686399+00');
INSERT INTO public.observations VALUES ('aea0b0d640fcdd0895a1aa27', '947c06c58d36a7b4ab78c74f', 'infer', '7d109be51dd5366b597a855b', 'c53825480', 'unbuildable', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"7d109be51dd5366b597a855b","ref":"c538254800067dfdc935823045d57fd6a56df3ec","label":"c53825480","scope":{"family":"infer","operators":["Relu"]}}}', '{"outcome":"unbuildable","stage":"build","message":"onnx/shape_inference/infer.cc:2:3: error: planted","log":"onnx/shape_inference/infer.cc:2:3: error: planted"}', false, 'host-20837-6282', '2026-12-26 21:36:56.707003+00');
INSERT INTO public.observations VALUES ('f5b018ded55329af566ba5d4', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.14.0', '1.14.0', 'crash', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.14.0","ref":"1.14.0","label":"1.14.0"}}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::shape_inference::ShapeInferenceImplBase::process"},{"function":"onnx::shape_inference::InferShapeForFunctionNode"},{"function":"onnx::shape_inference::InferShapeForFunctionNode"},{"function":"onnx::shape_inference::ShapeInferenceImplBase::process"},{"function":"onnx::shape_inference::ShapeInferenceImplBase::process"},{"function":"onnx::shape_inference::InferShapesImpl"},{"function":"onnx::shape_inference::InferShapes"},{"function":"pybind11::cpp_function::initialize::{lambda}::_FUN"},{"function":"pybind11::cpp_function::dispatcher"}],"log":"Segmentation fault\n","seconds":0.469}', false, 'host-20837-3cb5', '2026-12-26 21:36:58.803033+00');
INSERT INTO public.observations VALUES ('567c7c4392aa4059bbe1ff63', '25de65bfe52fe7aa67092750', 'convert:99', 'onnx-1.17.0', '1.17.0', 'error', '{"repro":"25de65bfe52fe7aa67092750","action":"convert:99","target":{"kind":"wheel","identity":"onnx-1.17.0","ref":"1.17.0","label":"1.17.0"}}', '{"outcome":"error","stage":"convert","message":"/github/workspace/onnx/version_converter/convert.h:86: assertInVersionRange: Assertion `version >= version_range.first && version <= version_range.second` failed: Warning: invalid version (must be between 1 and 22)","seconds":0.431}', false, 'host-20837-3cb5', '2026-12-26 21:36:59.658932+00');
INSERT INTO public.observations VALUES ('2c8b8e5e8e73c86130ffe9b8', '25de65bfe52fe7aa67092750', 'ort-load', 'onnxruntime-1.32.0', 'ORT 1.32.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.32.0","ref":"1.32.0","label":"ORT 1.32.0"}}', '{"outcome":"ok","stage":"load","seconds":0.542}', false, 'host-20837-3cb5', '2026-12-26 21:37:01.212646+00');
INSERT INTO public.observations VALUES ('70de24f70615dc3caf2d5426', '25de65bfe52fe7aa67092750', 'check', 'onnx-1.24.0', '1.24.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"check","target":{"kind":"wheel","identity":"onnx-1.24.0","ref":"1.24.0","label":"1.24.0"}}', '{"outcome":"ok","stage":"check","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float"},"operators":["Clip","Limit","Neg"]},"seconds":0.548}', false, 'host-20837-3cb5', '2026-12-26 21:37:01.801716+00');
INSERT INTO public.observations VALUES ('4e6525e186f02f701115166c', '25de65bfe52fe7aa67092750', 'check-full', 'onnx-1.24.0', '1.24.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"check-full","target":{"kind":"wheel","identity":"onnx-1.24.0","ref":"1.24.0","label":"1.24.0"}}', '{"outcome":"ok","stage":"check-full","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float"},"operators":["Clip","Limit","Neg"]},"seconds":0.493}', false, 'host-20837-3cb5', '2026-12-26 21:37:02.322929+00');
INSERT INTO public.observations VALUES ('6074e1211e8e757fd0c8bb4e', '25de65bfe52fe7aa67092750', 'ort-run', 'onnxruntime-1.32.0', 'ORT 1.32.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"ort-run","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.32.0","ref":"1.32.0","label":"ORT 1.32.0"}}', '{"outcome":"ok","stage":"run","log":"Inputs were generated from seed 0: ceiling, level.","seconds":0.517}', false, 'host-20837-3cb5', '2026-12-26 21:37:03.633895+00');
INSERT INTO public.observations VALUES ('954d0e08d5494b822ea9b2cf', '25de65bfe52fe7aa67092750', 'infer-strict', 'onnx-1.24.0', '1.24.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer-strict","target":{"kind":"wheel","identity":"onnx-1.24.0","ref":"1.24.0","label":"1.24.0"}}', '{"outcome":"ok","stage":"infer-strict","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.621}', false, 'host-20837-3cb5', '2026-12-26 21:37:03.739594+00');
INSERT INTO public.observations VALUES ('09a57564f10ae47b87223f7a', '25de65bfe52fe7aa67092750', 'infer-data-prop', 'onnx-1.24.0', '1.24.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer-data-prop","target":{"kind":"wheel","identity":"onnx-1.24.0","ref":"1.24.0","label":"1.24.0"}}', '{"outcome":"ok","stage":"infer-data-prop","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.443}', false, 'host-20837-3cb5', '2026-12-26 21:37:04.217809+00');
INSERT INTO public.observations VALUES ('0326b4d4a1d39fe4d7cd4f7e', '25de65bfe52fe7aa67092750', 'examine', 'examiner-1-onnx-1.24.0', 'onnx 1.24.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"examine","target":{"kind":"helper","identity":"examiner-1-onnx-1.24.0","ref":"1.24.0","label":"onnx 1.24.0"}}', '{"outcome":"ok","answer":{"generated":["ceiling","level"],"has_expected_outputs":false,"only_nodes":{"Limit":{"operator":"Limit","name":"","output":"capped"},"Neg":{"operator":"Neg","name":"","output":"out"},"Clip":{"operator":"Clip","name":"","output":"r"}},"rejected":null,"misfits":[],"model_faults":[],"input_faults":[],"reference":{"outcome":"ok","message":null,"node":null,"inputs_matter":false,"misdeclared":null}}}', false, 'host-20837-3cb5', '2026-12-26 21:37:05.067434+00');
INSERT INTO public.observations VALUES ('71d65f192494a7cd2d1d7614', '25de65bfe52fe7aa67092750', 'ort-load', 'onnxruntime-1.15.0', 'ORT 1.15.0', 'crash', '{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.15.0","ref":"1.15.0","label":"ORT 1.15.0"}}', '{"outcome":"crash","stage":"load","signal":"SIGSEGV","log":"Segmentation fault\n","seconds":0.483}', false, 'host-20837-3cb5', '2026-12-26 21:37:05.795258+00');
INSERT INTO public.observations VALUES ('ad0caff90ae0e6077036c5b0', '25de65bfe52fe7aa67092750', 'ort-load', 'onnxruntime-1.15.1', 'ORT 1.15.1', 'crash', '{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.15.1","ref":"1.15.1","label":"ORT 1.15.1"}}', '{"outcome":"crash","stage":"load","signal":"SIGSEGV","log":"Segmentation fault\n","seconds":0.455}', false, 'host-20837-3cb5', '2026-12-26 21:37:05.935074+00');
INSERT INTO public.observations VALUES ('948cf5cdec16bab85e7d94ba', '25de65bfe52fe7aa67092750', 'ort-load', 'onnxruntime-1.16.0', 'ORT 1.16.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.16.0","ref":"1.16.0","label":"ORT 1.16.0"}}', '{"outcome":"ok","stage":"load","seconds":0.386}', false, 'host-20837-3cb5', '2026-12-26 21:37:06.311466+00');
INSERT INTO public.observations VALUES ('b6b6bab8d8e5bffa8a7d2706', '25de65bfe52fe7aa67092750', 'ort-load', 'onnxruntime-1.16.1', 'ORT 1.16.1', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.16.1","ref":"1.16.1","label":"ORT 1.16.1"}}', '{"outcome":"ok","stage":"load","seconds":0.499}', false, 'host-20837-3cb5', '2026-12-26 21:37:06.547889+00');
INSERT INTO public.observations VALUES ('2d6061065fb7137c54777f86', '25de65bfe52fe7aa67092750', 'ort-load', 'onnxruntime-1.16.2', 'ORT 1.16.2', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.16.2","ref":"1.16.2","label":"ORT 1.16.2"}}', '{"outcome":"ok","stage":"load","seconds":0.469}', false, 'host-20837-3cb5', '2026-12-26 21:37:06.866577+00');
INSERT INTO public.observations VALUES ('82efe75959f93043575f7c65', '25de65bfe52fe7aa67092750', 'ort-load', 'onnxruntime-1.16.3', 'ORT 1.16.3', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.16.3","ref":"1.16.3","label":"ORT 1.16.3"}}', '{"outcome":"ok","stage":"load","seconds":0.479}', false, 'host-20837-3cb5', '2026-12-26 21:37:07.139505+00');
INSERT INTO public.observations VALUES ('efbc48374a543ed35b79977c', '25de65bfe52fe7aa67092750', 'ort-load', 'onnxruntime-1.17.0', 'ORT 1.17.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.17.0","ref":"1.17.0","label":"ORT 1.17.0"}}', '{"outcome":"ok","stage":"load","seconds":0.416}', false, 'host-20837-3cb5', '2026-12-26 21:37:07.403881+00');
INSERT INTO public.observations VALUES ('622b30026ace3f9cd4c25751', '25de65bfe52fe7aa67092750', 'ort-load', 'onnxruntime-1.17.3', 'ORT 1.17.3', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.17.3","ref":"1.17.3","label":"ORT 1.17.3"}}', '{"outcome":"ok","stage":"load","seconds":0.631}', false, 'host-20837-3cb5', '2026-12-26 21:37:08.164989+00');
INSERT INTO public.observations VALUES ('0e2af4aa3dc60fe22bf7c6d3', '25de65bfe52fe7aa67092750', 'ort-load', 'onnxruntime-1.19.0', 'ORT 1.19.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.19.0","ref":"1.19.0","label":"ORT 1.19.0"}}', '{"outcome":"ok","stage":"load","seconds":0.609}', false, 'host-20837-3cb5', '2026-12-26 21:37:09.386324+00');
INSERT INTO public.observations VALUES ('b44d46c48403ee7efa5ced18', '25de65bfe52fe7aa67092750', 'ort-load', 'onnxruntime-1.20.1', 'ORT 1.20.1', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.20.1","ref":"1.20.1","label":"ORT 1.20.1"}}', '{"outcome":"ok","stage":"load","seconds":0.618}', false, 'host-20837-3cb5', '2026-12-26 21:37:10.381986+00');
INSERT INTO public.observations VALUES ('f473555463b75b1d49b19413', '25de65bfe52fe7aa67092750', 'ort-load', 'onnxruntime-1.21.0', 'ORT 1.21.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.21.0","ref":"1.21.0","label":"ORT 1.21.0"}}', '{"outcome":"ok","stage":"load","seconds":0.697}', false, 'host-20837-3cb5', '2026-12-26 21:37:11.150355+00');
INSERT INTO public.observations VALUES ('33a9d8d8c8936e71132d8ca9', '25de65bfe52fe7aa67092750', 'ort-load', 'onnxruntime-1.17.1', 'ORT 1.17.1', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.17.1","ref":"1.17.1","label":"ORT 1.17.1"}}', '{"outcome":"ok","stage":"load","seconds":0.558}', false, 'host-20837-3cb5', '2026-12-26 21:37:07.830378+00');
INSERT INTO public.observations VALUES ('ca926297003a4493ba16b3a4', '25de65bfe52fe7aa67092750', 'ort-load', 'onnxruntime-1.18.0', 'ORT 1.18.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.18.0","ref":"1.18.0","label":"ORT 1.18.0"}}', '{"outcome":"ok","stage":"load","seconds":0.652}', false, 'host-20837-3cb5', '2026-12-26 21:37:08.621035+00');
INSERT INTO public.observations VALUES ('cebdd3f7eae7d9833ff21074', '25de65bfe52fe7aa67092750', 'ort-load', 'onnxruntime-1.18.1', 'ORT 1.18.1', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.18.1","ref":"1.18.1","label":"ORT 1.18.1"}}', '{"outcome":"ok","stage":"load","seconds":0.619}', false, 'host-20837-3cb5', '2026-12-26 21:37:08.925647+00');
INSERT INTO public.observations VALUES ('ff4ed18366507e4266cb13df', '25de65bfe52fe7aa67092750', 'ort-load', 'onnxruntime-1.19.2', 'ORT 1.19.2', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.19.2","ref":"1.19.2","label":"ORT 1.19.2"}}', '{"outcome":"ok","stage":"load","seconds":0.502}', false, 'host-20837-3cb5', '2026-12-26 21:37:09.564246+00');
INSERT INTO public.observations VALUES ('dc38daefbdcfe6910e3aa63d', '25de65bfe52fe7aa67092750', 'ort-load', 'onnxruntime-1.20.0', 'ORT 1.20.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.20.0","ref":"1.20.0","label":"ORT 1.20.0"}}', '{"outcome":"ok","stage":"load","seconds":0.561}', false, 'host-20837-3cb5', '2026-12-26 21:37:10.193192+00');
INSERT INTO public.observations VALUES ('982b549fb544d06d5005fb8a', '25de65bfe52fe7aa67092750', 'ort-load', 'onnxruntime-1.21.1', 'ORT 1.21.1', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.21.1","ref":"1.21.1","label":"ORT 1.21.1"}}', '{"outcome":"ok","stage":"load","seconds":0.598}', false, 'host-20837-3cb5', '2026-12-26 21:37:11.15733+00');
INSERT INTO public.observations VALUES ('c47bae812082fb31d72648a5', '25de65bfe52fe7aa67092750', 'ort-load', 'onnxruntime-1.22.0', 'ORT 1.22.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.22.0","ref":"1.22.0","label":"ORT 1.22.0"}}', '{"outcome":"ok","stage":"load","seconds":0.522}', false, 'host-20837-3cb5', '2026-12-26 21:37:11.855398+00');
INSERT INTO public.observations VALUES ('4acb5ad5eb788f63f8a89081', '25de65bfe52fe7aa67092750', 'ort-load', 'onnxruntime-1.22.1', 'ORT 1.22.1', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.22.1","ref":"1.22.1","label":"ORT 1.22.1"}}', '{"outcome":"ok","stage":"load","seconds":0.729}', false, 'host-20837-3cb5', '2026-12-26 21:37:12.158209+00');
INSERT INTO public.observations VALUES ('8c41f13e9d99a92297720636', '25de65bfe52fe7aa67092750', 'ort-load', 'onnxruntime-1.23.0', 'ORT 1.23.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.23.0","ref":"1.23.0","label":"ORT 1.23.0"}}', '{"outcome":"ok","stage":"load","seconds":0.623}', false, 'host-20837-3cb5', '2026-12-26 21:37:12.566247+00');
INSERT INTO public.observations VALUES ('baa0dac5381a8116b93edd8a', '25de65bfe52fe7aa67092750', 'ort-load', 'onnxruntime-1.23.1', 'ORT 1.23.1', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.23.1","ref":"1.23.1","label":"ORT 1.23.1"}}', '{"outcome":"ok","stage":"load","seconds":0.629}', false, 'host-20837-3cb5', '2026-12-26 21:37:12.987027+00');
INSERT INTO public.observations VALUES ('a025f537098e5a5197f476fe', '25de65bfe52fe7aa67092750', 'ort-load', 'onnxruntime-1.23.2', 'ORT 1.23.2', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.23.2","ref":"1.23.2","label":"ORT 1.23.2"}}', '{"outcome":"ok","stage":"load","seconds":0.575}', false, 'host-20837-3cb5', '2026-12-26 21:37:13.382234+00');
INSERT INTO public.observations VALUES ('bb81f8d9fa8dbc78d48e804a', '25de65bfe52fe7aa67092750', 'ort-load', 'onnxruntime-1.24.1', 'ORT 1.24.1', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.24.1","ref":"1.24.1","label":"ORT 1.24.1"}}', '{"outcome":"ok","stage":"load","seconds":0.561}', false, 'host-20837-3cb5', '2026-12-26 21:37:13.785551+00');
INSERT INTO public.observations VALUES ('5b4a8a186e32d893c795459e', '25de65bfe52fe7aa67092750', 'ort-load', 'onnxruntime-1.24.2', 'ORT 1.24.2', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.24.2","ref":"1.24.2","label":"ORT 1.24.2"}}', '{"outcome":"ok","stage":"load","seconds":0.708}', false, 'host-20837-3cb5', '2026-12-26 21:37:14.268928+00');
INSERT INTO public.observations VALUES ('e0efb8568cc3df248b0120bc', '25de65bfe52fe7aa67092750', 'ort-load', 'onnxruntime-1.24.3', 'ORT 1.24.3', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.24.3","ref":"1.24.3","label":"ORT 1.24.3"}}', '{"outcome":"ok","stage":"load","seconds":0.826}', false, 'host-20837-3cb5', '2026-12-26 21:37:14.72472+00');
INSERT INTO public.observations VALUES ('2a48ac035507d5ef31807c66', '25de65bfe52fe7aa67092750', 'ort-load', 'onnxruntime-1.24.4', 'ORT 1.24.4', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.24.4","ref":"1.24.4","label":"ORT 1.24.4"}}', '{"outcome":"ok","stage":"load","seconds":0.782}', false, 'host-20837-3cb5', '2026-12-26 21:37:15.285778+00');
INSERT INTO public.observations VALUES ('aaca8de4028d6b896e08b74b', '25de65bfe52fe7aa67092750', 'ort-load', 'onnxruntime-1.25.0', 'ORT 1.25.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.25.0","ref":"1.25.0","label":"ORT 1.25.0"}}', '{"outcome":"ok","stage":"load","seconds":0.674}', false, 'host-20837-3cb5', '2026-12-26 21:37:15.593415+00');
INSERT INTO public.observations VALUES ('8e20e3a3031313997fe61a11', '25de65bfe52fe7aa67092750', 'ort-load', 'onnxruntime-1.25.1', 'ORT 1.25.1', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.25.1","ref":"1.25.1","label":"ORT 1.25.1"}}', '{"outcome":"ok","stage":"load","seconds":0.578}', false, 'host-20837-3cb5', '2026-12-26 21:37:16.103157+00');
INSERT INTO public.observations VALUES ('f6e1affa80319ddcdd9bcd08', '25de65bfe52fe7aa67092750', 'ort-load', 'onnxruntime-1.26.0', 'ORT 1.26.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.26.0","ref":"1.26.0","label":"ORT 1.26.0"}}', '{"outcome":"ok","stage":"load","seconds":0.508}', false, 'host-20837-3cb5', '2026-12-26 21:37:16.253605+00');
INSERT INTO public.observations VALUES ('122fc47c9a1d11d29fc0f79c', '25de65bfe52fe7aa67092750', 'ort-load', 'onnxruntime-1.27.0', 'ORT 1.27.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.27.0","ref":"1.27.0","label":"ORT 1.27.0"}}', '{"outcome":"ok","stage":"load","seconds":0.627}', false, 'host-20837-3cb5', '2026-12-26 21:37:16.823598+00');
INSERT INTO public.observations VALUES ('a6a585917cbba7a927375b95', '25de65bfe52fe7aa67092750', 'ort-load', 'onnxruntime-1.28.0', 'ORT 1.28.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.28.0","ref":"1.28.0","label":"ORT 1.28.0"}}', '{"outcome":"ok","stage":"load","seconds":0.495}', false, 'host-20837-3cb5', '2026-12-26 21:37:16.886525+00');
INSERT INTO public.observations VALUES ('8f8ab7d56a79c177ca3c0880', '25de65bfe52fe7aa67092750', 'ort-load', 'onnxruntime-1.29.0', 'ORT 1.29.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.29.0","ref":"1.29.0","label":"ORT 1.29.0"}}', '{"outcome":"ok","stage":"load","log":"sh: 1: blkid: not found\n","seconds":0.753}', false, 'host-20837-3cb5', '2026-12-26 21:37:17.708908+00');
INSERT INTO public.observations VALUES ('c4a6fc6548dc99ed7edd8c37', '25de65bfe52fe7aa67092750', 'ort-load', 'onnxruntime-1.30.0', 'ORT 1.30.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.30.0","ref":"1.30.0","label":"ORT 1.30.0"}}', '{"outcome":"ok","stage":"load","log":"sh: 1: blkid: not found\n","seconds":0.77}', false, 'host-20837-3cb5', '2026-12-26 21:37:17.843054+00');
INSERT INTO public.observations VALUES ('c741bc800987a25051427db6', '25de65bfe52fe7aa67092750', 'ort-load', 'onnxruntime-1.31.1', 'ORT 1.31.1', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.31.1","ref":"1.31.1","label":"ORT 1.31.1"}}', '{"outcome":"ok","stage":"load","seconds":0.491}', false, 'host-20837-3cb5', '2026-12-26 21:37:18.465511+00');
INSERT INTO public.observations VALUES ('d44084b84ae8dce838092d60', '25de65bfe52fe7aa67092750', 'ort-load', 'onnxruntime-1.15.1', 'ORT 1.15.1', 'crash', '{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.15.1","ref":"1.15.1","label":"ORT 1.15.1"},"attempt":2}', '{"outcome":"crash","stage":"load","signal":"SIGSEGV","log":"Segmentation fault\n","seconds":0.344}', false, 'host-20837-3cb5', '2026-12-26 21:37:19.663184+00');
INSERT INTO public.observations VALUES ('31b228a0c0bc390159806726', '25de65bfe52fe7aa67092750', 'ort-load', 'onnxruntime-1.15.1', 'ORT 1.15.1', 'crash', '{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.15.1","ref":"1.15.1","label":"ORT 1.15.1"},"options":{"optimization":"extended"}}', '{"outcome":"crash","stage":"load","signal":"SIGSEGV","log":"Segmentation fault\n","seconds":0.253}', false, 'host-20837-3cb5', '2026-12-26 21:37:21.314795+00');
INSERT INTO public.observations VALUES ('a31479b31d4e228a9704eb40', '1e36ff89b3d47e880e1239fb', 'ort-load', 'onnxruntime-1.15.1', 'ORT 1.15.1', 'ok', '{"repro":"1e36ff89b3d47e880e1239fb","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.15.1","ref":"1.15.1","label":"ORT 1.15.1"}}', '{"outcome":"ok","stage":"load","seconds":0.219}', false, 'host-20837-3cb5', '2026-12-26 21:37:24.360337+00');
INSERT INTO public.observations VALUES ('1fdec953af0e20371c26ec36', 'ed869916189afa1846c728af', 'ort-load', 'onnxruntime-1.15.1', 'ORT 1.15.1', 'ok', '{"repro":"ed869916189afa1846c728af","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.15.1","ref":"1.15.1","label":"ORT 1.15.1"}}', '{"outcome":"ok","stage":"load","seconds":0.497}', false, 'host-20837-3cb5', '2026-12-26 21:37:25.118203+00');
INSERT INTO public.observations VALUES ('5a6058ce9245bae7abaee35c', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.11.0', '1.11.0', 'crash', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.11.0","ref":"1.11.0","label":"1.11.0"}}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::TypeProto::MergeFrom"},{"function":"onnx::shape_inference::InferShapeForFunctionNode"},{"function":"onnx::shape_inference::InferShapeForFunctionNode"},{"function":"onnx::shape_inference::InferShapesImpl"},{"function":"onnx::shape_inference::InferShapes"},{"function":"pybind11::cpp_function::initialize::{lambda}::_FUN"},{"function":"pybind11::cpp_function::dispatcher"}],"log":"Segmentation fault\n","seconds":0.297}', false, 'host-20837-3cb5', '2026-12-26 21:37:27.329624+00');
INSERT INTO public.observations VALUES ('1b09ab1a4b31050edb427e20', '25de65bfe52fe7aa67092750', 'ort-load', 'onnxruntime-1.31.0', 'ORT 1.31.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.31.0","ref":"1.31.0","label":"ORT 1.31.0"}}', '{"outcome":"ok","stage":"load","seconds":0.755}', false, 'host-20837-3cb5', '2026-12-26 21:37:18.6256+00');
INSERT INTO public.observations VALUES ('a0a7b09a7005379f7d729baf', '25de65bfe52fe7aa67092750', 'ort-load', 'onnxruntime-1.15.1', 'ORT 1.15.1', 'crash', '{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.15.1","ref":"1.15.1","label":"ORT 1.15.1"},"attempt":1}', '{"outcome":"crash","stage":"load","signal":"SIGSEGV","log":"Segmentation fault\n","seconds":0.377}', false, 'host-20837-3cb5', '2026-12-26 21:37:19.306004+00');
INSERT INTO public.observations VALUES ('de7c824b6e178709c3574c7d', '25de65bfe52fe7aa67092750', 'ort-load', 'onnxruntime-1.15.1', 'ORT 1.15.1', 'crash', '{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.15.1","ref":"1.15.1","label":"ORT 1.15.1"},"attempt":3}', '{"outcome":"crash","stage":"load","signal":"SIGSEGV","log":"Segmentation fault\n","seconds":0.465}', false, 'host-20837-3cb5', '2026-12-26 21:37:20.145548+00');
INSERT INTO public.observations VALUES ('2f6ccf756a25a1018d6d7b84', '25de65bfe52fe7aa67092750', 'ort-load', 'onnxruntime-1.15.1', 'ORT 1.15.1', 'crash', '{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.15.1","ref":"1.15.1","label":"ORT 1.15.1"},"options":{"optimization":"disable"}}', '{"outcome":"crash","stage":"load","signal":"SIGSEGV","log":"Segmentation fault\n","seconds":0.331}', false, 'host-20837-3cb5', '2026-12-26 21:37:20.771114+00');
INSERT INTO public.observations VALUES ('0662bdf162b782db6caa8183', '25de65bfe52fe7aa67092750', 'ort-load', 'onnxruntime-1.15.1', 'ORT 1.15.1', 'crash', '{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.15.1","ref":"1.15.1","label":"ORT 1.15.1"},"options":{"optimization":"basic"}}', '{"outcome":"crash","stage":"load","signal":"SIGSEGV","log":"Segmentation fault\n","seconds":0.266}', false, 'host-20837-3cb5', '2026-12-26 21:37:21.054187+00');
INSERT INTO public.observations VALUES ('6f2f6616ad62411cc6362420', '2937e90999ddf5cc6d08bcac', 'ort-load', 'onnxruntime-1.15.1', 'ORT 1.15.1', 'ok', '{"repro":"2937e90999ddf5cc6d08bcac","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.15.1","ref":"1.15.1","label":"ORT 1.15.1"}}', '{"outcome":"ok","stage":"load","seconds":0.235}', false, 'host-20837-3cb5', '2026-12-26 21:37:24.603961+00');
INSERT INTO public.observations VALUES ('f1a0b584c46f2d75613a364d', '25de65bfe52fe7aa67092750', 'infer-strict', 'onnx-1.14.0', '1.14.0', 'crash', '{"repro":"25de65bfe52fe7aa67092750","action":"infer-strict","target":{"kind":"wheel","identity":"onnx-1.14.0","ref":"1.14.0","label":"1.14.0"}}', '{"outcome":"crash","stage":"infer-strict","signal":"SIGSEGV","stack":[{"function":"onnx::shape_inference::ShapeInferenceImplBase::process"},{"function":"onnx::shape_inference::InferShapeForFunctionNode"},{"function":"onnx::shape_inference::InferShapeForFunctionNode"},{"function":"onnx::shape_inference::ShapeInferenceImplBase::process"},{"function":"onnx::shape_inference::ShapeInferenceImplBase::process"},{"function":"onnx::shape_inference::InferShapesImpl"},{"function":"onnx::shape_inference::InferShapes"},{"function":"pybind11::cpp_function::initialize::{lambda}::_FUN"},{"function":"pybind11::cpp_function::dispatcher"}],"log":"Segmentation fault\n","seconds":0.314}', false, 'host-20837-3cb5', '2026-12-26 21:37:25.767849+00');
INSERT INTO public.observations VALUES ('1e4fa2e5d6c4391f85904cb4', '25de65bfe52fe7aa67092750', 'check-full', 'onnx-1.14.0', '1.14.0', 'crash', '{"repro":"25de65bfe52fe7aa67092750","action":"check-full","target":{"kind":"wheel","identity":"onnx-1.14.0","ref":"1.14.0","label":"1.14.0"}}', '{"outcome":"crash","stage":"check-full","signal":"SIGSEGV","stack":[{"function":"onnx::shape_inference::ShapeInferenceImplBase::process"},{"function":"onnx::shape_inference::InferShapeForFunctionNode"},{"function":"onnx::shape_inference::InferShapeForFunctionNode"},{"function":"onnx::shape_inference::ShapeInferenceImplBase::process"},{"function":"onnx::shape_inference::ShapeInferenceImplBase::process"},{"function":"onnx::shape_inference::InferShapesImpl"},{"function":"onnx::shape_inference::InferShapes"},{"function":"onnx::checker::check_model"},{"function":"pybind11::cpp_function::initialize::{lambda}::_FUN"},{"function":"pybind11::cpp_function::dispatcher"}],"log":"Segmentation fault\n","seconds":0.277}', false, 'host-20837-3cb5', '2026-12-26 21:37:26.089842+00');
INSERT INTO public.observations VALUES ('1a62a5f0f1b49da155ad2e7d', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.10.0', '1.10.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.10.0","ref":"1.10.0","label":"1.10.0"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float"},"operators":["Clip","Limit","Neg"]},"log":"Warning: Unsupported operator Limit. No schema registered for this operator.\n","seconds":0.358}', false, 'host-20837-3cb5', '2026-12-26 21:37:26.744572+00');
INSERT INTO public.observations VALUES ('0b437797eca6b9ba6571e184', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.10.1', '1.10.1', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.10.1","ref":"1.10.1","label":"1.10.1"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float"},"operators":["Clip","Limit","Neg"]},"log":"Warning: Unsupported operator Limit. No schema registered for this operator.\n","seconds":0.457}', false, 'host-20837-3cb5', '2026-12-26 21:37:26.88255+00');
INSERT INTO public.observations VALUES ('d50baf525f0bdac6f3179411', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.10.2', '1.10.2', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.10.2","ref":"1.10.2","label":"1.10.2"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float"},"operators":["Clip","Limit","Neg"]},"log":"Warning: Unsupported operator Limit. No schema registered for this operator.\n","seconds":0.506}', false, 'host-20837-3cb5', '2026-12-26 21:37:27.433356+00');
INSERT INTO public.observations VALUES ('885c3d08df02278b4c0ba7db', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.12.0', '1.12.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.12.0","ref":"1.12.0","label":"1.12.0"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float"},"operators":["Clip","Limit","Neg"]},"seconds":0.461}', false, 'host-20837-3cb5', '2026-12-26 21:37:27.917748+00');
INSERT INTO public.observations VALUES ('fcfadd76cb27cf7fb776a7f7', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.13.0', '1.13.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.13.0","ref":"1.13.0","label":"1.13.0"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float"},"operators":["Clip","Limit","Neg"]},"seconds":0.516}', false, 'host-20837-3cb5', '2026-12-26 21:37:28.068631+00');
INSERT INTO public.observations VALUES ('78ea7d26ef88562cd9abd1d5', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.13.1', '1.13.1', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.13.1","ref":"1.13.1","label":"1.13.1"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float"},"operators":["Clip","Limit","Neg"]},"seconds":0.362}', false, 'host-20837-3cb5', '2026-12-26 21:37:28.40316+00');
INSERT INTO public.observations VALUES ('a1ae2468f7e867e3db86487c', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.14.1', '1.14.1', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.14.1","ref":"1.14.1","label":"1.14.1"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.454}', false, 'host-20837-3cb5', '2026-12-26 21:37:28.70643+00');
INSERT INTO public.observations VALUES ('c6327c126627718231d831cd', '34183f295791fb8f126edf8b', 'check', 'onnx-1.5.0', '1.5.0', 'ok', '{"repro":"34183f295791fb8f126edf8b","action":"check","target":{"kind":"wheel","identity":"onnx-1.5.0","ref":"1.5.0","label":"1.5.0"}}', '{"outcome":"ok"}', false, 'host-20837-8db8', '2026-12-26 21:38:07.477345+00');
INSERT INTO public.observations VALUES ('3dae019e054a7f295d47987c', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.15.0', '1.15.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.15.0","ref":"1.15.0","label":"1.15.0"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.485}', false, 'host-20837-3cb5', '2026-12-26 21:37:28.993827+00');
INSERT INTO public.observations VALUES ('71ba1e341c5aee691cc8b891', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.16.1', '1.16.1', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.16.1","ref":"1.16.1","label":"1.16.1"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.689}', false, 'host-20837-3cb5', '2026-12-26 21:37:29.78449+00');
INSERT INTO public.observations VALUES ('b52009cb5908b0386802100a', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.17.0', '1.17.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.17.0","ref":"1.17.0","label":"1.17.0"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.476}', false, 'host-20837-3cb5', '2026-12-26 21:37:30.335536+00');
INSERT INTO public.observations VALUES ('fd0aa74ee698bdfa9b654e1a', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.19.1', '1.19.1', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.19.1","ref":"1.19.1","label":"1.19.1"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.56}', false, 'host-20837-3cb5', '2026-12-26 21:37:31.657689+00');
INSERT INTO public.observations VALUES ('649c0e8ee982dac74e0aed61', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.20.0rc2', '1.20.0rc2', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.20.0rc2","ref":"1.20.0rc2","label":"1.20.0rc2"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.639}', false, 'host-20837-3cb5', '2026-12-26 21:37:32.437433+00');
INSERT INTO public.observations VALUES ('b0b78b932aaf467789b62a73', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.20.0', '1.20.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.20.0","ref":"1.20.0","label":"1.20.0"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.602}', false, 'host-20837-3cb5', '2026-12-26 21:37:32.902518+00');
INSERT INTO public.observations VALUES ('1af62dfaf39e4007e7fcc512', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.21.0rc1', '1.21.0rc1', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.21.0rc1","ref":"1.21.0rc1","label":"1.21.0rc1"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.341}', false, 'host-20837-3cb5', '2026-12-26 21:37:33.495695+00');
INSERT INTO public.observations VALUES ('7febf0717f734deabbb98b13', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.20.1', '1.20.1', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.20.1","ref":"1.20.1","label":"1.20.1"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.473}', false, 'host-20837-3cb5', '2026-12-26 21:37:33.558042+00');
INSERT INTO public.observations VALUES ('5f674c01549d5f4a123f7335', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.21.0rc2', '1.21.0rc2', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.21.0rc2","ref":"1.21.0rc2","label":"1.21.0rc2"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.345}', false, 'host-20837-3cb5', '2026-12-26 21:37:33.898781+00');
INSERT INTO public.observations VALUES ('a81fcb1f865e3c04cfde1440', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.16.0', '1.16.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.16.0","ref":"1.16.0","label":"1.16.0"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.624}', false, 'host-20837-3cb5', '2026-12-26 21:37:29.433732+00');
INSERT INTO public.observations VALUES ('e63fb6b9d1db4912bdf339f9', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.16.2', '1.16.2', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.16.2","ref":"1.16.2","label":"1.16.2"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.686}', false, 'host-20837-3cb5', '2026-12-26 21:37:30.247609+00');
INSERT INTO public.observations VALUES ('456d902a0ad72b99e11c331a', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.18.0', '1.18.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.18.0","ref":"1.18.0","label":"1.18.0"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.458}', false, 'host-20837-3cb5', '2026-12-26 21:37:30.825087+00');
INSERT INTO public.observations VALUES ('138d03909f5636de935d15c5', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.19.0', '1.19.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.19.0","ref":"1.19.0","label":"1.19.0"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.54}', false, 'host-20837-3cb5', '2026-12-26 21:37:31.003016+00');
INSERT INTO public.observations VALUES ('4e4cdd18ab1c298116a343e1', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.19.1rc1', '1.19.1rc1', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.19.1rc1","ref":"1.19.1rc1","label":"1.19.1rc1"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.63}', false, 'host-20837-3cb5', '2026-12-26 21:37:31.533901+00');
INSERT INTO public.observations VALUES ('85f9f32ecf3bce2d39c5a94c', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.20.0rc1', '1.20.0rc1', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.20.0rc1","ref":"1.20.0rc1","label":"1.20.0rc1"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.487}', false, 'host-20837-3cb5', '2026-12-26 21:37:32.190952+00');
INSERT INTO public.observations VALUES ('2028ca4cb5acb6533b2cbf1d', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.20.1rc1', '1.20.1rc1', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.20.1rc1","ref":"1.20.1rc1","label":"1.20.1rc1"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.495}', false, 'host-20837-3cb5', '2026-12-26 21:37:33.029355+00');
INSERT INTO public.observations VALUES ('33ee41c6477aab40cbbba092', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.21.0rc3', '1.21.0rc3', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.21.0rc3","ref":"1.21.0rc3","label":"1.21.0rc3"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.253}', false, 'host-20837-3cb5', '2026-12-26 21:37:33.909276+00');
INSERT INTO public.observations VALUES ('8c8c9b7db3c465deb9bfe69b', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.21.0', '1.21.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.21.0","ref":"1.21.0","label":"1.21.0"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.412}', false, 'host-20837-3cb5', '2026-12-26 21:37:34.425035+00');
INSERT INTO public.observations VALUES ('1e7af0d2ff14db8296e33939', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.21.0rc4', '1.21.0rc4', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.21.0rc4","ref":"1.21.0rc4","label":"1.21.0rc4"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.493}', false, 'host-20837-3cb5', '2026-12-26 21:37:34.487441+00');
INSERT INTO public.observations VALUES ('8c9b8f8428e293d4b981d6c2', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.22.0rc1', '1.22.0rc1', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.22.0rc1","ref":"1.22.0rc1","label":"1.22.0rc1"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.414}', false, 'host-20837-3cb5', '2026-12-26 21:37:35.002115+00');
INSERT INTO public.observations VALUES ('a2d459270992cf0a09bc2992', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.22.0rc2', '1.22.0rc2', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.22.0rc2","ref":"1.22.0rc2","label":"1.22.0rc2"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.608}', false, 'host-20837-3cb5', '2026-12-26 21:37:35.238199+00');
INSERT INTO public.observations VALUES ('0177a638d549b432ae97420e', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.22.0', '1.22.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.22.0","ref":"1.22.0","label":"1.22.0"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.534}', false, 'host-20837-3cb5', '2026-12-26 21:37:35.697818+00');
INSERT INTO public.observations VALUES ('4edd4eda37b4be3236cd8125', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.23.0rc1', '1.23.0rc1', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.23.0rc1","ref":"1.23.0rc1","label":"1.23.0rc1"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.597}', false, 'host-20837-3cb5', '2026-12-26 21:37:35.942932+00');
INSERT INTO public.observations VALUES ('7e8735ff1d5ffe1f1843b1db', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.23.0', '1.23.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.23.0","ref":"1.23.0","label":"1.23.0"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.46}', false, 'host-20837-3cb5', '2026-12-26 21:37:36.270827+00');
INSERT INTO public.observations VALUES ('a38e897dc074d2c10dd475d9', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.23.1', '1.23.1', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.23.1","ref":"1.23.1","label":"1.23.1"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.378}', false, 'host-20837-3cb5', '2026-12-26 21:37:36.440431+00');
INSERT INTO public.observations VALUES ('696928ef4b6d9ae67147e179', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.23.2', '1.23.2', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.23.2","ref":"1.23.2","label":"1.23.2"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.304}', false, 'host-20837-3cb5', '2026-12-26 21:37:36.674274+00');
INSERT INTO public.observations VALUES ('64d0b60a16f2a44f5909ccec', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.24.0', '1.24.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.24.0","ref":"1.24.0","label":"1.24.0"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.327}', false, 'host-20837-3cb5', '2026-12-26 21:37:36.861104+00');
INSERT INTO public.observations VALUES ('fcf72c8a6161076f504f0074', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.14.0', '1.14.0', 'crash', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.14.0","ref":"1.14.0","label":"1.14.0"},"attempt":1}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::shape_inference::ShapeInferenceImplBase::process"},{"function":"onnx::shape_inference::InferShapeForFunctionNode"},{"function":"onnx::shape_inference::InferShapeForFunctionNode"},{"function":"onnx::shape_inference::ShapeInferenceImplBase::process"},{"function":"onnx::shape_inference::ShapeInferenceImplBase::process"},{"function":"onnx::shape_inference::InferShapesImpl"},{"function":"onnx::shape_inference::InferShapes"},{"function":"pybind11::cpp_function::initialize::{lambda}::_FUN"},{"function":"pybind11::cpp_function::dispatcher"}],"log":"Segmentation fault\n","seconds":0.259}', false, 'host-20837-3cb5', '2026-12-26 21:37:37.343769+00');
INSERT INTO public.observations VALUES ('3b951eef68b898de39e628d8', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.14.0', '1.14.0', 'crash', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.14.0","ref":"1.14.0","label":"1.14.0"},"attempt":2}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::shape_inference::ShapeInferenceImplBase::process"},{"function":"onnx::shape_inference::InferShapeForFunctionNode"},{"function":"onnx::shape_inference::InferShapeForFunctionNode"},{"function":"onnx::shape_inference::ShapeInferenceImplBase::process"},{"function":"onnx::shape_inference::ShapeInferenceImplBase::process"},{"function":"onnx::shape_inference::InferShapesImpl"},{"function":"onnx::shape_inference::InferShapes"},{"function":"pybind11::cpp_function::initialize::{lambda}::_FUN"},{"function":"pybind11::cpp_function::dispatcher"}],"log":"Segmentation fault\n","seconds":0.344}', false, 'host-20837-3cb5', '2026-12-26 21:37:37.705649+00');
INSERT INTO public.observations VALUES ('02de7c7f4a977c39d6bbf452', '25de65bfe52fe7aa67092750', 'infer', 'onnx-1.14.0', '1.14.0', 'crash', '{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.14.0","ref":"1.14.0","label":"1.14.0"},"attempt":3}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::shape_inference::ShapeInferenceImplBase::process"},{"function":"onnx::shape_inference::InferShapeForFunctionNode"},{"function":"onnx::shape_inference::InferShapeForFunctionNode"},{"function":"onnx::shape_inference::ShapeInferenceImplBase::process"},{"function":"onnx::shape_inference::ShapeInferenceImplBase::process"},{"function":"onnx::shape_inference::InferShapesImpl"},{"function":"onnx::shape_inference::InferShapes"},{"function":"pybind11::cpp_function::initialize::{lambda}::_FUN"},{"function":"pybind11::cpp_function::dispatcher"}],"log":"Segmentation fault\n","seconds":0.289}', false, 'host-20837-3cb5', '2026-12-26 21:37:38.009772+00');
INSERT INTO public.observations VALUES ('a2ebeb65f4fdef48991c93e3', '25de65bfe52fe7aa67092750', 'reduce', 'onnx-1.14.0', '1.14.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"reduce","target":{"kind":"wheel","identity":"onnx-1.14.0","ref":"1.14.0","label":"1.14.0"},"options":{"task":"{\"action\":\"infer\",\"witnesses\":[{\"kind\":\"wheel\",\"identity\":\"onnx-1.14.0\",\"ref\":\"1.14.0\",\"label\":\"1.14.0\"},{\"kind\":\"wheel\",\"identity\":\"onnx-1.14.1\",\"ref\":\"1.14.1\",\"label\":\"1.14.1\"}],\"has_fix\":true}"}}', '{"outcome":"ok","answer":{"reduced":"d90ff98f52e47267d4349358","nodes_before":3,"nodes_after":2,"bytes_before":214,"bytes_after":190,"expect":[],"valid":true,"anonymized":false,"text":"<\n   ir_version: 8,\n   opset_import: [\"\" : 15, \"demo\" : 1]\n>\ng (float[2,5] level, float ceiling) => (float[?,?] capped) {\n   capped = demo.Limit (level, \"\", ceiling)\n}\n<\n  domain: \"demo\",\n  opset_import: [\"\" : 15]\n>\nLimit (v, lo, hi) => (r)\n{\n   r = Clip (v, lo, hi)\n}\n","test":"import onnx\nfrom onnx import TensorProto\nfrom onnx import helper\n\n\ndef test_infer_limit() -> None:\n    model = helper.make_model(\n        helper.make_graph(\n            [\n                helper.make_node(\n                    ''Limit'',\n                    [''level'', '''', ''ceiling''],\n                    [''capped''],\n                    domain=''demo'',\n                ),\n            ],\n            ''g'',\n            [\n                helper.make_tensor_value_info(''level'', TensorProto.FLOAT, [2, 5]),\n                helper.make_tensor_value_info(''ceiling'', TensorProto.FLOAT, []),\n            ],\n            [helper.make_tensor_value_info(''capped'', TensorProto.FLOAT, [None, None])],\n        ),\n        ir_version=8,\n        opset_imports=[helper.make_opsetid('''', 15), helper.make_opsetid(''demo'', 1)],\n        functions=[\n            helper.make_function(\n                ''demo'',\n                ''Limit'',\n                [''v'', ''lo'', ''hi''],\n                [''r''],\n                [helper.make_node(''Clip'', [''v'', ''lo'', ''hi''], [''r''])],\n                [helper.make_opsetid('''', 15)],\n            ),\n        ],\n    )\n    onnx.shape_inference.infer_shapes(model)\n","trials":5,"notes":[]}}', false, 'host-20837-3cb5', '2026-12-26 21:37:45.338153+00');
INSERT INTO public.observations VALUES ('f8410bf0f3b4cae16b4770bb', 'd90ff98f52e47267d4349358', 'infer', 'onnx-1.14.0', '1.14.0', 'crash', '{"repro":"d90ff98f52e47267d4349358","action":"infer","target":{"kind":"wheel","identity":"onnx-1.14.0","ref":"1.14.0","label":"1.14.0"}}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::shape_inference::ShapeInferenceImplBase::process"},{"function":"onnx::shape_inference::InferShapeForFunctionNode"},{"function":"onnx::shape_inference::InferShapeForFunctionNode"},{"function":"onnx::shape_inference::ShapeInferenceImplBase::process"},{"function":"onnx::shape_inference::ShapeInferenceImplBase::process"},{"function":"onnx::shape_inference::InferShapesImpl"},{"function":"onnx::shape_inference::InferShapes"},{"function":"pybind11::cpp_function::initialize::{lambda}::_FUN"},{"function":"pybind11::cpp_function::dispatcher"}],"log":"Segmentation fault\n","seconds":0.669}', false, 'host-20837-3cb5', '2026-12-26 21:37:46.445061+00');
INSERT INTO public.observations VALUES ('e08b14ca24d7c2917b566b72', '25de65bfe52fe7aa67092750', 'check', 'onnx-1.17.0', '1.17.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"check","target":{"kind":"wheel","identity":"onnx-1.17.0","ref":"1.17.0","label":"1.17.0"}}', '{"outcome":"ok","stage":"check","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float"},"operators":["Clip","Limit","Neg"]},"seconds":0.412}', false, 'host-20837-3cb5', '2026-12-26 21:37:47.766601+00');
INSERT INTO public.observations VALUES ('d1a599d1c378d8223815fa9b', '25de65bfe52fe7aa67092750', 'ort-run', 'onnxruntime-1.20.1', 'ORT 1.20.1', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"ort-run","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.20.1","ref":"1.20.1","label":"ORT 1.20.1"}}', '{"outcome":"ok","stage":"run","log":"Inputs were generated from seed 0: ceiling, level.","seconds":0.602}', false, 'host-20837-3cb5', '2026-12-26 21:37:48.333486+00');
INSERT INTO public.observations VALUES ('3f21ecfcb771e0d088bb3da1', '25de65bfe52fe7aa67092750', 'check-full', 'onnx-1.17.0', '1.17.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"check-full","target":{"kind":"wheel","identity":"onnx-1.17.0","ref":"1.17.0","label":"1.17.0"}}', '{"outcome":"ok","stage":"check-full","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float"},"operators":["Clip","Limit","Neg"]},"seconds":0.775}', false, 'host-20837-3cb5', '2026-12-26 21:37:48.622002+00');
INSERT INTO public.observations VALUES ('f9c409e49ff280b0500a0bf8', '25de65bfe52fe7aa67092750', 'infer-strict', 'onnx-1.17.0', '1.17.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer-strict","target":{"kind":"wheel","identity":"onnx-1.17.0","ref":"1.17.0","label":"1.17.0"}}', '{"outcome":"ok","stage":"infer-strict","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.761}', false, 'host-20837-3cb5', '2026-12-26 21:37:49.405074+00');
INSERT INTO public.observations VALUES ('99f23e67c28ffc30a0ed2d76', '25de65bfe52fe7aa67092750', 'infer-data-prop', 'onnx-1.17.0', '1.17.0', 'ok', '{"repro":"25de65bfe52fe7aa67092750","action":"infer-data-prop","target":{"kind":"wheel","identity":"onnx-1.17.0","ref":"1.17.0","label":"1.17.0"}}', '{"outcome":"ok","stage":"infer-data-prop","produced":{"types":{"out":"float[2,5]","level":"float[2,5]","ceiling":"float","capped":"float[2,5]"},"operators":["Clip","Limit","Neg"]},"seconds":0.473}', false, 'host-20837-3cb5', '2026-12-26 21:37:49.896622+00');
INSERT INTO public.observations VALUES ('75c79e8bfe1caafd1899dc39', '947c06c58d36a7b4ab78c74f', 'infer', 'onnx-1.17.0', '1.17.0', 'ok', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"wheel","identity":"onnx-1.17.0","ref":"1.17.0","label":"1.17.0"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"y":"float[2]","x":"float[2]"},"operators":["Relu"]},"seconds":0.625}', false, 'host-20837-3cb5', '2026-12-26 21:37:53.509609+00');
INSERT INTO public.observations VALUES ('b12191dc3f80f8eb44c656f8', '947c06c58d36a7b4ab78c74f', 'infer', 'onnx-1.16.1', '1.16.1', 'ok', '{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"wheel","identity":"onnx-1.16.1","ref":"1.16.1","label":"1.16.1"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"y":"float[2]","x":"float[2]"},"operators":["Relu"]},"seconds":0.51}', false, 'host-20837-3cb5', '2026-12-26 21:37:53.513497+00');
INSERT INTO public.observations VALUES ('f2252fac66088e81bcca45e4', '1fc7f5890ae3983a658a443c', 'infer', 'onnx-1.16.1', '1.16.1', 'ok', '{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"wheel","identity":"onnx-1.16.1","ref":"1.16.1","label":"1.16.1"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"y":"float[2]","x":"float[2]"},"operators":["Relu"]},"seconds":0.3}', false, 'host-20837-3cb5', '2026-12-26 21:37:54.431501+00');
INSERT INTO public.observations VALUES ('7eafc13f941dce4354444e19', '1fc7f5890ae3983a658a443c', 'infer', 'onnx-1.17.0', '1.17.0', 'ok', '{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"wheel","identity":"onnx-1.17.0","ref":"1.17.0","label":"1.17.0"}}', '{"outcome":"ok","stage":"infer","produced":{"types":{"y":"float[2]","x":"float[2]"},"operators":["Relu"]},"seconds":0.787}', false, 'host-20837-3cb5', '2026-12-26 21:37:54.445134+00');
INSERT INTO public.observations VALUES ('d952e0433dbb88ccb3ffb96e', '34183f295791fb8f126edf8b', 'check-full', 'onnx-1.5.0', '1.5.0', 'ok', '{"repro":"34183f295791fb8f126edf8b","action":"check-full","target":{"kind":"wheel","identity":"onnx-1.5.0","ref":"1.5.0","label":"1.5.0"}}', '{"outcome":"ok"}', false, 'host-20837-8db8', '2026-12-26 21:38:07.485831+00');
INSERT INTO public.observations VALUES ('abae15d1708aab8ff24cdc0e', '34183f295791fb8f126edf8b', 'ort-load', 'onnxruntime-1.20.1', 'ORT 1.20.1', 'ok', '{"repro":"34183f295791fb8f126edf8b","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.20.1","ref":"1.20.1","label":"ORT 1.20.1"}}', '{"outcome":"ok"}', false, 'host-20837-8db8', '2026-12-26 21:38:07.51151+00');
INSERT INTO public.observations VALUES ('c6f34de086aa60f48835948a', '34183f295791fb8f126edf8b', 'ort-run', 'onnxruntime-1.20.1', 'ORT 1.20.1', 'ok', '{"repro":"34183f295791fb8f126edf8b","action":"ort-run","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.20.1","ref":"1.20.1","label":"ORT 1.20.1"}}', '{"outcome":"ok"}', false, 'host-20837-8db8', '2026-12-26 21:38:07.526234+00');
INSERT INTO public.observations VALUES ('72bccc216e5907889becfd4a', '34183f295791fb8f126edf8b', 'infer-strict', 'onnx-1.5.0', '1.5.0', 'ok', '{"repro":"34183f295791fb8f126edf8b","action":"infer-strict","target":{"kind":"wheel","identity":"onnx-1.5.0","ref":"1.5.0","label":"1.5.0"}}', '{"outcome":"ok","produced":{"types":{"y":"float[2]"}}}', false, 'host-20837-8db8', '2026-12-26 21:38:07.543511+00');
INSERT INTO public.observations VALUES ('aea2c30b58c812b1db244b8a', '34183f295791fb8f126edf8b', 'infer-data-prop', 'onnx-1.5.0', '1.5.0', 'ok', '{"repro":"34183f295791fb8f126edf8b","action":"infer-data-prop","target":{"kind":"wheel","identity":"onnx-1.5.0","ref":"1.5.0","label":"1.5.0"}}', '{"outcome":"ok","produced":{"types":{"y":"float[2]"}}}', false, 'host-20837-8db8', '2026-12-26 21:38:07.591113+00');
INSERT INTO public.observations VALUES ('5b8e40a1e98b83d41de891ef', '34183f295791fb8f126edf8b', 'examine', 'examiner-1-onnx-1.24.0', 'onnx 1.24.0', 'ok', '{"repro":"34183f295791fb8f126edf8b","action":"examine","target":{"kind":"helper","identity":"examiner-1-onnx-1.24.0","ref":"1.24.0","label":"onnx 1.24.0"}}', '{"outcome":"ok"}', false, 'host-20837-8db8', '2026-12-26 21:38:07.670401+00');
INSERT INTO public.observations VALUES ('33108cbffcdf89443cf434f1', '34183f295791fb8f126edf8b', 'infer', 'onnx-1.2.0', '1.2.0', 'crash', '{"repro":"34183f295791fb8f126edf8b","action":"infer","target":{"kind":"wheel","identity":"onnx-1.2.0","ref":"1.2.0","label":"1.2.0"}}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-20837-8db8', '2026-12-26 21:38:07.883953+00');
INSERT INTO public.observations VALUES ('55b1d042204ec05bf52938da', '34183f295791fb8f126edf8b', 'infer', 'onnx-1.1.0', '1.1.0', 'ok', '{"repro":"34183f295791fb8f126edf8b","action":"infer","target":{"kind":"wheel","identity":"onnx-1.1.0","ref":"1.1.0","label":"1.1.0"}}', '{"outcome":"ok","produced":{"types":{"y":"float[2]"}}}', false, 'host-20837-8db8', '2026-12-26 21:38:07.886413+00');
INSERT INTO public.observations VALUES ('0f477e41eab12e2a70a0b2a4', '34183f295791fb8f126edf8b', 'infer', 'onnx-1.3.0', '1.3.0', 'crash', '{"repro":"34183f295791fb8f126edf8b","action":"infer","target":{"kind":"wheel","identity":"onnx-1.3.0","ref":"1.3.0","label":"1.3.0"}}', '{"outcome":"crash","stage":"infer","signal":"SIGSEGV","stack":[{"function":"onnx::infer","file":"onnx/shape_inference/infer.cc","line":2}]}', false, 'host-20837-8db8', '2026-12-26 21:38:07.931452+00');
INSERT INTO public.observations VALUES ('bef5e69546daa4794574595f', '34183f295791fb8f126edf8b', 'infer', 'onnx-1.4.0', '1.4.0', 'ok', '{"repro":"34183f295791fb8f126edf8b","action":"infer","target":{"kind":"wheel","identity":"onnx-1.4.0","ref":"1.4.0","label":"1.4.0"}}', '{"outcome":"ok","produced":{"types":{"y":"float[2]"}}}', false, 'host-20837-8db8', '2026-12-26 21:38:07.944191+00');
INSERT INTO public.observations VALUES ('48c1e1d08bed86b7c8824870', '34183f295791fb8f126edf8b', 'infer', 'onnx-1.5.0', '1.5.0', 'ok', '{"repro":"34183f295791fb8f126edf8b","action":"infer","target":{"kind":"wheel","identity":"onnx-1.5.0","ref":"1.5.0","label":"1.5.0"}}', '{"outcome":"ok","produced":{"types":{"y":"float[2]"}}}', false, 'host-20837-8db8', '2026-12-26 21:38:07.996866+00');


--
-- Data for Name: repro_operators; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.repro_operators VALUES ('relu', '947c06c58d36a7b4ab78c74f');
INSERT INTO public.repro_operators VALUES ('relu', '1fc7f5890ae3983a658a443c');
INSERT INTO public.repro_operators VALUES ('clip', '25de65bfe52fe7aa67092750');
INSERT INTO public.repro_operators VALUES ('limit', '25de65bfe52fe7aa67092750');
INSERT INTO public.repro_operators VALUES ('neg', '25de65bfe52fe7aa67092750');
INSERT INTO public.repro_operators VALUES ('clip', '1e36ff89b3d47e880e1239fb');
INSERT INTO public.repro_operators VALUES ('neg', '1e36ff89b3d47e880e1239fb');
INSERT INTO public.repro_operators VALUES ('clip', '2937e90999ddf5cc6d08bcac');
INSERT INTO public.repro_operators VALUES ('neg', '2937e90999ddf5cc6d08bcac');
INSERT INTO public.repro_operators VALUES ('clip', 'ed869916189afa1846c728af');
INSERT INTO public.repro_operators VALUES ('neg', 'ed869916189afa1846c728af');
INSERT INTO public.repro_operators VALUES ('clip', 'd90ff98f52e47267d4349358');
INSERT INTO public.repro_operators VALUES ('limit', 'd90ff98f52e47267d4349358');
INSERT INTO public.repro_operators VALUES ('relu', '34183f295791fb8f126edf8b');
INSERT INTO public.repro_operators VALUES ('relu', '5d4afcdd26b6751336d02211');
INSERT INTO public.repro_operators VALUES ('relu', 'f6fa1a094bf37f054686b5db');


--
-- Data for Name: repros; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.repros VALUES (1, '947c06c58d36a7b4ab78c74f', 'model.onnxtxt', '{"ir_version":8,"opsets":{"":15},"operators":["Relu"],"functions":[],"nodes":1}', false, '2026-12-26 21:36:28.258753+00');
INSERT INTO public.repros VALUES (2, '1fc7f5890ae3983a658a443c', 'late.onnxtxt', '{"ir_version":8,"opsets":{"":15},"operators":["Relu"],"functions":[],"nodes":1}', false, '2026-12-26 21:36:46.019592+00');
INSERT INTO public.repros VALUES (3, '25de65bfe52fe7aa67092750', 'crashing.onnxtxt', '{"ir_version":8,"opsets":{"":15,"demo":1},"operators":["Clip","Limit","Neg"],"functions":["Limit"],"nodes":3}', false, '2026-12-26 21:36:57.840345+00');
INSERT INTO public.repros VALUES (4, '1e36ff89b3d47e880e1239fb', 'crashing.inline.onnx', '{"ir_version":8,"opsets":{"":15,"demo":1},"operators":["Clip","Neg"],"functions":[],"nodes":2}', true, '2026-12-26 21:37:24.009879+00');
INSERT INTO public.repros VALUES (5, '2937e90999ddf5cc6d08bcac', 'crashing.opset-12.onnx', '{"ir_version":8,"opsets":{"":12,"demo":1},"operators":["Clip","Neg"],"functions":[],"nodes":2}', true, '2026-12-26 21:37:24.032326+00');
INSERT INTO public.repros VALUES (6, 'ed869916189afa1846c728af', 'crashing.opset-11.onnx', '{"ir_version":8,"opsets":{"":11,"demo":1},"operators":["Clip","Neg"],"functions":[],"nodes":2}', true, '2026-12-26 21:37:24.055589+00');
INSERT INTO public.repros VALUES (7, 'd90ff98f52e47267d4349358', 'crashing.reduced.onnx', '{"ir_version":8,"opsets":{"":15,"demo":1},"operators":["Clip","Limit"],"functions":["Limit"],"nodes":2}', true, '2026-12-26 21:37:45.321583+00');
INSERT INTO public.repros VALUES (8, '34183f295791fb8f126edf8b', 'waiting.onnxtxt', '{"ir_version":8,"opsets":{"":15},"operators":["Relu"],"functions":[],"nodes":1}', false, '2026-12-26 21:38:07.121427+00');
INSERT INTO public.repros VALUES (9, '5d4afcdd26b6751336d02211', 'unplanned.onnxtxt', '{"ir_version":8,"opsets":{"":15},"operators":["Relu"],"functions":[],"nodes":1}', false, '2026-12-26 21:38:09.023818+00');
INSERT INTO public.repros VALUES (10, 'f6fa1a094bf37f054686b5db', 'cancelled.onnxtxt', '{"ir_version":8,"opsets":{"":15},"operators":["Relu"],"functions":[],"nodes":1}', false, '2026-12-26 21:38:09.452559+00');


--
-- Data for Name: retractions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.retractions VALUES ('93a72b845ca82d0cf55ee01f', 'The machine was broken.', '2026-12-26 21:36:56.002401+00');


--
-- Data for Name: steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.steps VALUES (1, 1, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:28.424645+00', NULL, '2026-12-26 21:36:28.424645+00', '2026-12-26 21:36:29.181136+00');
INSERT INTO public.steps VALUES (3, 1, 'quick', 0, 'done', 'ORT 1.20.1', 'onnxruntime-1.20.1', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.20.1","ref":"1.20.1","label":"ORT 1.20.1"}},{"repro":"947c06c58d36a7b4ab78c74f","action":"ort-run","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.20.1","ref":"1.20.1","label":"ORT 1.20.1"}}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:29.364924+00', NULL, '2026-12-26 21:36:29.364924+00', '2026-12-26 21:36:29.449422+00');
INSERT INTO public.steps VALUES (2, 1, 'quick', 0, 'done', '1.5.0', 'onnx-1.5.0', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"check","target":{"kind":"wheel","identity":"onnx-1.5.0","ref":"1.5.0","label":"1.5.0"}},{"repro":"947c06c58d36a7b4ab78c74f","action":"check-full","target":{"kind":"wheel","identity":"onnx-1.5.0","ref":"1.5.0","label":"1.5.0"}},{"repro":"947c06c58d36a7b4ab78c74f","action":"infer-strict","target":{"kind":"wheel","identity":"onnx-1.5.0","ref":"1.5.0","label":"1.5.0"}},{"repro":"947c06c58d36a7b4ab78c74f","action":"infer-data-prop","target":{"kind":"wheel","identity":"onnx-1.5.0","ref":"1.5.0","label":"1.5.0"}}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:29.268956+00', NULL, '2026-12-26 21:36:29.268956+00', '2026-12-26 21:36:29.601631+00');
INSERT INTO public.steps VALUES (7, 1, 'quick', 0, 'done', '1.2.0', 'onnx-1.2.0', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"wheel","identity":"onnx-1.2.0","ref":"1.2.0","label":"1.2.0"}}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:30.123685+00', NULL, '2026-12-26 21:36:30.123685+00', '2026-12-26 21:36:30.14716+00');
INSERT INTO public.steps VALUES (4, 1, 'quick', 0, 'done', 'onnx 1.24.0', 'examiner-1-onnx-1.24.0', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"examine","target":{"kind":"helper","identity":"examiner-1-onnx-1.24.0","ref":"1.24.0","label":"onnx 1.24.0"}}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:29.539733+00', NULL, '2026-12-26 21:36:29.539733+00', '2026-12-26 21:36:29.64164+00');
INSERT INTO public.steps VALUES (50, 2, 'build', 1, 'done', '6b77508cd with a patch', '00d0ec8f9f424f2fa4c7f49d', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"00d0ec8f9f424f2fa4c7f49d","ref":"6b77508cd3de7f1be6a068cbb7263b3bfcd48d6a","label":"6b77508cd with a patch","patch":"diff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 77623c6..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(all);\n }\n","scope":{"family":"infer","operators":["Relu"],"changed":["onnx/shape_inference/infer.cc"]}}}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:43.425459+00', NULL, '2026-12-26 21:36:43.425459+00', '2026-12-26 21:36:43.596651+00');
INSERT INTO public.steps VALUES (5, 1, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:29.836978+00', NULL, '2026-12-26 21:36:29.784196+00', '2026-12-26 21:36:29.933161+00');
INSERT INTO public.steps VALUES (8, 1, 'quick', 0, 'done', '1.3.0', 'onnx-1.3.0', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"wheel","identity":"onnx-1.3.0","ref":"1.3.0","label":"1.3.0"}}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:30.163058+00', NULL, '2026-12-26 21:36:30.163058+00', '2026-12-26 21:36:30.204471+00');
INSERT INTO public.steps VALUES (49, 2, 'build', 1, 'done', 'bac9635b1', 'a8d0b9595d031783194f601f', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"a8d0b9595d031783194f601f","ref":"bac9635b14fbc7554d917b0106e2c25fff749d59","label":"bac9635b1","scope":{"family":"infer","operators":["Relu"]}}}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:43.268502+00', NULL, '2026-12-26 21:36:43.268502+00', '2026-12-26 21:36:43.376478+00');
INSERT INTO public.steps VALUES (6, 1, 'quick', 0, 'done', '1.1.0', 'onnx-1.1.0', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"wheel","identity":"onnx-1.1.0","ref":"1.1.0","label":"1.1.0"}}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:30.047477+00', NULL, '2026-12-26 21:36:30.047477+00', '2026-12-26 21:36:30.227416+00');
INSERT INTO public.steps VALUES (48, 2, 'plan', 1, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:43.086106+00', NULL, '2026-12-26 21:36:42.676385+00', '2026-12-26 21:36:43.162852+00');
INSERT INTO public.steps VALUES (87, 5, 'plan', 0, 'failed', 'Plan', NULL, '[]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:56.199441+00', 'The fake builder runs no programs.', '2026-12-26 21:36:56.111999+00', '2026-12-26 21:36:56.524916+00');
INSERT INTO public.steps VALUES (91, 7, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:56.740869+00', NULL, '2026-12-26 21:36:56.740869+00', '2026-12-26 21:36:56.770628+00');
INSERT INTO public.steps VALUES (9, 1, 'quick', 0, 'done', '1.4.0', 'onnx-1.4.0', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"wheel","identity":"onnx-1.4.0","ref":"1.4.0","label":"1.4.0"}}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:30.275579+00', NULL, '2026-12-26 21:36:30.275579+00', '2026-12-26 21:36:30.407318+00');
INSERT INTO public.steps VALUES (10, 1, 'quick', 0, 'done', '1.5.0', 'onnx-1.5.0', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"wheel","identity":"onnx-1.5.0","ref":"1.5.0","label":"1.5.0"}}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:30.37025+00', NULL, '2026-12-26 21:36:30.37025+00', '2026-12-26 21:36:30.48165+00');
INSERT INTO public.steps VALUES (22, 1, 'build', 0, 'done', 'fbb231ca1', '697c3ac2999fb38f92949d48', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"697c3ac2999fb38f92949d48","ref":"fbb231ca176afaaa74845868d16be72821852210","label":"fbb231ca1","scope":{"family":"infer","operators":["Relu"]}}}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:33.046708+00', NULL, '2026-12-26 21:36:32.947639+00', '2026-12-26 21:36:33.113837+00');
INSERT INTO public.steps VALUES (11, 1, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:30.541763+00', NULL, '2026-12-26 21:36:30.541763+00', '2026-12-26 21:36:30.638735+00');
INSERT INTO public.steps VALUES (15, 1, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:31.289991+00', NULL, '2026-12-26 21:36:31.289991+00', '2026-12-26 21:36:31.432006+00');
INSERT INTO public.steps VALUES (12, 1, 'build', 0, 'done', 'ceb30acb2', 'e0abd9905c9795ddefabe225', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"e0abd9905c9795ddefabe225","ref":"ceb30acb2fc0b1edbf602965da67f25c888b43a0","label":"ceb30acb2","scope":{"family":"infer","operators":["Relu"]}}}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:30.705737+00', NULL, '2026-12-26 21:36:30.705737+00', '2026-12-26 21:36:30.89657+00');
INSERT INTO public.steps VALUES (13, 1, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:31.019487+00', NULL, '2026-12-26 21:36:31.019487+00', '2026-12-26 21:36:31.156749+00');
INSERT INTO public.steps VALUES (20, 1, 'quick', 0, 'done', '9c2272dae', 'e88284af7bd78d2151a94117', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"e88284af7bd78d2151a94117","ref":"9c2272dae4b8925b23e125f6c50f9f549f5674c6","label":"9c2272dae","scope":{"family":"infer","operators":["Relu"]}},"options":{"trace":"1"}}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:32.36525+00', NULL, '2026-12-26 21:36:32.36525+00', '2026-12-26 21:36:32.401709+00');
INSERT INTO public.steps VALUES (14, 1, 'quick', 0, 'done', '1.3.0', 'onnx-1.3.0', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"wheel","identity":"onnx-1.3.0","ref":"1.3.0","label":"1.3.0"},"attempt":1},{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"wheel","identity":"onnx-1.3.0","ref":"1.3.0","label":"1.3.0"},"attempt":2},{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"wheel","identity":"onnx-1.3.0","ref":"1.3.0","label":"1.3.0"},"attempt":3}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:31.214396+00', NULL, '2026-12-26 21:36:31.214396+00', '2026-12-26 21:36:31.258349+00');
INSERT INTO public.steps VALUES (18, 1, 'quick', 0, 'done', '9c2272dae', 'e88284af7bd78d2151a94117', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"e88284af7bd78d2151a94117","ref":"9c2272dae4b8925b23e125f6c50f9f549f5674c6","label":"9c2272dae","scope":{"family":"infer","operators":["Relu"]}},"attempt":1},{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"e88284af7bd78d2151a94117","ref":"9c2272dae4b8925b23e125f6c50f9f549f5674c6","label":"9c2272dae","scope":{"family":"infer","operators":["Relu"]}},"attempt":2},{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"e88284af7bd78d2151a94117","ref":"9c2272dae4b8925b23e125f6c50f9f549f5674c6","label":"9c2272dae","scope":{"family":"infer","operators":["Relu"]}},"attempt":3}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:32.003491+00', NULL, '2026-12-26 21:36:31.920134+00', '2026-12-26 21:36:32.065655+00');
INSERT INTO public.steps VALUES (16, 1, 'build', 0, 'done', '9c2272dae', 'e88284af7bd78d2151a94117', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"e88284af7bd78d2151a94117","ref":"9c2272dae4b8925b23e125f6c50f9f549f5674c6","label":"9c2272dae","scope":{"family":"infer","operators":["Relu"]}}}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:31.49009+00', NULL, '2026-12-26 21:36:31.49009+00', '2026-12-26 21:36:31.626112+00');
INSERT INTO public.steps VALUES (17, 1, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:31.68636+00', NULL, '2026-12-26 21:36:31.68636+00', '2026-12-26 21:36:31.85768+00');
INSERT INTO public.steps VALUES (19, 1, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:32.102537+00', NULL, '2026-12-26 21:36:32.102537+00', '2026-12-26 21:36:32.307015+00');
INSERT INTO public.steps VALUES (21, 1, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:32.458389+00', NULL, '2026-12-26 21:36:32.458389+00', '2026-12-26 21:36:32.849976+00');
INSERT INTO public.steps VALUES (24, 1, 'build', 0, 'done', 'fb121d5ab', '7380a22e4b4b14cd9f4950e9', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"7380a22e4b4b14cd9f4950e9","ref":"fb121d5ab68fa5ae8bdd5b3cc32b8f46ff94e8ae","label":"fb121d5ab","scope":{"family":"infer","operators":["Relu"]}}}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:33.459501+00', NULL, '2026-12-26 21:36:33.459501+00', '2026-12-26 21:36:33.552282+00');
INSERT INTO public.steps VALUES (23, 1, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:33.183778+00', NULL, '2026-12-26 21:36:33.183778+00', '2026-12-26 21:36:33.376917+00');
INSERT INTO public.steps VALUES (27, 1, 'quick', 0, 'done', 'fb121d5ab', '7380a22e4b4b14cd9f4950e9', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"7380a22e4b4b14cd9f4950e9","ref":"fb121d5ab68fa5ae8bdd5b3cc32b8f46ff94e8ae","label":"fb121d5ab","scope":{"family":"infer","operators":["Relu"]}},"options":{"again":"fb121d5ab68fa5ae8bdd5b3cc32b8f46ff94e8ae"}}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:33.86766+00', NULL, '2026-12-26 21:36:33.86766+00', '2026-12-26 21:36:33.968641+00');
INSERT INTO public.steps VALUES (25, 1, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:33.585838+00', NULL, '2026-12-26 21:36:33.585838+00', '2026-12-26 21:36:33.753221+00');
INSERT INTO public.steps VALUES (26, 1, 'quick', 0, 'done', 'fbb231ca1', '697c3ac2999fb38f92949d48', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"697c3ac2999fb38f92949d48","ref":"fbb231ca176afaaa74845868d16be72821852210","label":"fbb231ca1","scope":{"family":"infer","operators":["Relu"]}},"options":{"again":"fbb231ca176afaaa74845868d16be72821852210"}}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:33.813274+00', NULL, '2026-12-26 21:36:33.813274+00', '2026-12-26 21:36:33.938182+00');
INSERT INTO public.steps VALUES (29, 1, 'quick', 0, 'done', 'fbb231ca1', '697c3ac2999fb38f92949d48', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"697c3ac2999fb38f92949d48","ref":"fbb231ca176afaaa74845868d16be72821852210","label":"fbb231ca1","scope":{"family":"infer","operators":["Relu"]}},"options":{"trace":"1"}}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:34.280494+00', NULL, '2026-12-26 21:36:34.280494+00', '2026-12-26 21:36:34.362881+00');
INSERT INTO public.steps VALUES (28, 1, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:34.137905+00', NULL, '2026-12-26 21:36:34.030472+00', '2026-12-26 21:36:34.206065+00');
INSERT INTO public.steps VALUES (30, 1, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:34.421702+00', NULL, '2026-12-26 21:36:34.421702+00', '2026-12-26 21:36:34.892189+00');
INSERT INTO public.steps VALUES (34, 1, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:36.265026+00', NULL, '2026-12-26 21:36:36.265026+00', '2026-12-26 21:36:36.727023+00');
INSERT INTO public.steps VALUES (55, 3, 'quick', 0, 'done', 'onnx 1.24.0', 'examiner-1-onnx-1.24.0', '[{"repro":"1fc7f5890ae3983a658a443c","action":"examine","target":{"kind":"helper","identity":"examiner-1-onnx-1.24.0","ref":"1.24.0","label":"onnx 1.24.0"}}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:46.821833+00', NULL, '2026-12-26 21:36:46.821833+00', '2026-12-26 21:36:46.916964+00');
INSERT INTO public.steps VALUES (31, 1, 'build', 0, 'done', 'fbb231ca1 with a patch', 'e97d0b92e53e85c4bbc863a4', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"e97d0b92e53e85c4bbc863a4","ref":"fbb231ca176afaaa74845868d16be72821852210","label":"fbb231ca1 with a patch","patch":"diff --git a/onnx/misc.cc b/onnx/misc.cc\nindex 3df21c9..ac02233 100644\n--- a/onnx/misc.cc\n+++ b/onnx/misc.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  step(8);\n+  step(9);\n }\n","scope":{"family":"infer","operators":["Relu"]}}}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:35.197097+00', NULL, '2026-12-26 21:36:35.033719+00', '2026-12-26 21:36:35.286061+00');
INSERT INTO public.steps VALUES (32, 1, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:35.334245+00', NULL, '2026-12-26 21:36:35.334245+00', '2026-12-26 21:36:35.860457+00');
INSERT INTO public.steps VALUES (35, 1, 'build', 0, 'done', 'b82370a16', 'ad9c405afccfffe669334bf2', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"ad9c405afccfffe669334bf2","ref":"b82370a165347ae8d0d7b8bfccd4d9a39a5bc8a5","label":"b82370a16","scope":{"family":"infer","operators":["Relu"]}}}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:36.811125+00', NULL, '2026-12-26 21:36:36.811125+00', '2026-12-26 21:36:36.935893+00');
INSERT INTO public.steps VALUES (33, 1, 'build', 0, 'done', 'fbb231ca1 with a patch', '67f6ea6439b6b8a5971aa778', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"67f6ea6439b6b8a5971aa778","ref":"fbb231ca176afaaa74845868d16be72821852210","label":"fbb231ca1 with a patch","patch":"diff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 77623c6..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(all);\n }\n","scope":{"family":"infer","operators":["Relu"]}}}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:35.950338+00', NULL, '2026-12-26 21:36:35.950338+00', '2026-12-26 21:36:36.197907+00');
INSERT INTO public.steps VALUES (36, 1, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:36.98131+00', NULL, '2026-12-26 21:36:36.98131+00', '2026-12-26 21:36:37.239701+00');
INSERT INTO public.steps VALUES (37, 1, 'quick', 0, 'done', 'b82370a16', 'ad9c405afccfffe669334bf2', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"ad9c405afccfffe669334bf2","ref":"b82370a165347ae8d0d7b8bfccd4d9a39a5bc8a5","label":"b82370a16","scope":{"family":"infer","operators":["Relu"]}},"attempt":1},{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"ad9c405afccfffe669334bf2","ref":"b82370a165347ae8d0d7b8bfccd4d9a39a5bc8a5","label":"b82370a16","scope":{"family":"infer","operators":["Relu"]}},"attempt":2},{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"ad9c405afccfffe669334bf2","ref":"b82370a165347ae8d0d7b8bfccd4d9a39a5bc8a5","label":"b82370a16","scope":{"family":"infer","operators":["Relu"]}},"attempt":3}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:37.345777+00', NULL, '2026-12-26 21:36:37.345777+00', '2026-12-26 21:36:37.625775+00');
INSERT INTO public.steps VALUES (38, 1, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:37.754499+00', NULL, '2026-12-26 21:36:37.754499+00', '2026-12-26 21:36:38.215602+00');
INSERT INTO public.steps VALUES (39, 1, 'quick', 0, 'done', 'b82370a16', 'ad9c405afccfffe669334bf2', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"ad9c405afccfffe669334bf2","ref":"b82370a165347ae8d0d7b8bfccd4d9a39a5bc8a5","label":"b82370a16","scope":{"family":"infer","operators":["Relu"]}},"options":{"trace":"1"}}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:38.386882+00', NULL, '2026-12-26 21:36:38.386882+00', '2026-12-26 21:36:38.52319+00');
INSERT INTO public.steps VALUES (40, 1, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:38.671289+00', NULL, '2026-12-26 21:36:38.671289+00', '2026-12-26 21:36:39.37431+00');
INSERT INTO public.steps VALUES (41, 1, 'build', 0, 'done', '6179ed8ef', '991076dde87ecb58b796d1e5', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"991076dde87ecb58b796d1e5","ref":"6179ed8efd0a6a7433bee24bc3e932b5ac437ca3","label":"6179ed8ef","scope":{"family":"infer","operators":["Relu"]}}}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:39.633738+00', NULL, '2026-12-26 21:36:39.500991+00', '2026-12-26 21:36:39.741+00');
INSERT INTO public.steps VALUES (42, 1, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:39.835853+00', NULL, '2026-12-26 21:36:39.835853+00', '2026-12-26 21:36:40.37024+00');
INSERT INTO public.steps VALUES (43, 1, 'quick', 0, 'done', 'b82370a16', 'ad9c405afccfffe669334bf2', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"ad9c405afccfffe669334bf2","ref":"b82370a165347ae8d0d7b8bfccd4d9a39a5bc8a5","label":"b82370a16","scope":{"family":"infer","operators":["Relu"]}},"options":{"again":"b82370a165347ae8d0d7b8bfccd4d9a39a5bc8a5"}}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:40.501394+00', NULL, '2026-12-26 21:36:40.501394+00', '2026-12-26 21:36:40.732087+00');
INSERT INTO public.steps VALUES (44, 1, 'quick', 0, 'done', '6179ed8ef', '991076dde87ecb58b796d1e5', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"991076dde87ecb58b796d1e5","ref":"6179ed8efd0a6a7433bee24bc3e932b5ac437ca3","label":"6179ed8ef","scope":{"family":"infer","operators":["Relu"]}},"options":{"again":"6179ed8efd0a6a7433bee24bc3e932b5ac437ca3"}}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:40.764564+00', NULL, '2026-12-26 21:36:40.57269+00', '2026-12-26 21:36:40.823104+00');
INSERT INTO public.steps VALUES (47, 2, 'quick', 1, 'done', 'fbb231ca1', '697c3ac2999fb38f92949d48', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"697c3ac2999fb38f92949d48","ref":"fbb231ca176afaaa74845868d16be72821852210","label":"fbb231ca1","scope":{"family":"infer","operators":["Relu"]}},"attempt":1},{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"697c3ac2999fb38f92949d48","ref":"fbb231ca176afaaa74845868d16be72821852210","label":"fbb231ca1","scope":{"family":"infer","operators":["Relu"]}},"attempt":2},{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"697c3ac2999fb38f92949d48","ref":"fbb231ca176afaaa74845868d16be72821852210","label":"fbb231ca1","scope":{"family":"infer","operators":["Relu"]}},"attempt":3}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:42.523234+00', NULL, '2026-12-26 21:36:42.523234+00', '2026-12-26 21:36:42.600681+00');
INSERT INTO public.steps VALUES (45, 1, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:40.975265+00', NULL, '2026-12-26 21:36:40.975265+00', '2026-12-26 21:36:41.653997+00');
INSERT INTO public.steps VALUES (46, 2, 'plan', 1, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:42.078508+00', NULL, '2026-12-26 21:36:42.078508+00', '2026-12-26 21:36:42.381216+00');
INSERT INTO public.steps VALUES (51, 2, 'plan', 1, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:43.683324+00', NULL, '2026-12-26 21:36:43.683324+00', '2026-12-26 21:36:43.991384+00');
INSERT INTO public.steps VALUES (52, 3, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:46.102699+00', NULL, '2026-12-26 21:36:46.102699+00', '2026-12-26 21:36:46.278626+00');
INSERT INTO public.steps VALUES (54, 3, 'quick', 0, 'done', 'ORT 1.20.1', 'onnxruntime-1.20.1', '[{"repro":"1fc7f5890ae3983a658a443c","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.20.1","ref":"1.20.1","label":"ORT 1.20.1"}},{"repro":"1fc7f5890ae3983a658a443c","action":"ort-run","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.20.1","ref":"1.20.1","label":"ORT 1.20.1"}}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:46.624294+00', NULL, '2026-12-26 21:36:46.624294+00', '2026-12-26 21:36:46.750306+00');
INSERT INTO public.steps VALUES (56, 3, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:47.019309+00', NULL, '2026-12-26 21:36:47.019309+00', '2026-12-26 21:36:47.194075+00');
INSERT INTO public.steps VALUES (58, 3, 'quick', 0, 'done', '1.2.0', 'onnx-1.2.0', '[{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"wheel","identity":"onnx-1.2.0","ref":"1.2.0","label":"1.2.0"}}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:47.31903+00', NULL, '2026-12-26 21:36:47.31903+00', '2026-12-26 21:36:47.40593+00');
INSERT INTO public.steps VALUES (53, 3, 'quick', 0, 'done', '1.5.0', 'onnx-1.5.0', '[{"repro":"1fc7f5890ae3983a658a443c","action":"check","target":{"kind":"wheel","identity":"onnx-1.5.0","ref":"1.5.0","label":"1.5.0"}},{"repro":"1fc7f5890ae3983a658a443c","action":"check-full","target":{"kind":"wheel","identity":"onnx-1.5.0","ref":"1.5.0","label":"1.5.0"}},{"repro":"1fc7f5890ae3983a658a443c","action":"infer-strict","target":{"kind":"wheel","identity":"onnx-1.5.0","ref":"1.5.0","label":"1.5.0"}},{"repro":"1fc7f5890ae3983a658a443c","action":"infer-data-prop","target":{"kind":"wheel","identity":"onnx-1.5.0","ref":"1.5.0","label":"1.5.0"}}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:46.537009+00', NULL, '2026-12-26 21:36:46.537009+00', '2026-12-26 21:36:46.705855+00');
INSERT INTO public.steps VALUES (57, 3, 'quick', 0, 'done', '1.1.0', 'onnx-1.1.0', '[{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"wheel","identity":"onnx-1.1.0","ref":"1.1.0","label":"1.1.0"}}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:47.248578+00', NULL, '2026-12-26 21:36:47.248578+00', '2026-12-26 21:36:47.339208+00');
INSERT INTO public.steps VALUES (65, 3, 'quick', 0, 'done', '1.5.0', 'onnx-1.5.0', '[{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"wheel","identity":"onnx-1.5.0","ref":"1.5.0","label":"1.5.0"},"attempt":1},{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"wheel","identity":"onnx-1.5.0","ref":"1.5.0","label":"1.5.0"},"attempt":2},{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"wheel","identity":"onnx-1.5.0","ref":"1.5.0","label":"1.5.0"},"attempt":3}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:48.688306+00', NULL, '2026-12-26 21:36:48.614389+00', '2026-12-26 21:36:48.743462+00');
INSERT INTO public.steps VALUES (59, 3, 'quick', 0, 'done', '1.3.0', 'onnx-1.3.0', '[{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"wheel","identity":"onnx-1.3.0","ref":"1.3.0","label":"1.3.0"}}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:47.50608+00', NULL, '2026-12-26 21:36:47.427976+00', '2026-12-26 21:36:47.600547+00');
INSERT INTO public.steps VALUES (60, 3, 'quick', 0, 'done', '1.4.0', 'onnx-1.4.0', '[{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"wheel","identity":"onnx-1.4.0","ref":"1.4.0","label":"1.4.0"}}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:47.53251+00', NULL, '2026-12-26 21:36:47.53251+00', '2026-12-26 21:36:47.673909+00');
INSERT INTO public.steps VALUES (61, 3, 'quick', 0, 'done', '1.5.0', 'onnx-1.5.0', '[{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"wheel","identity":"onnx-1.5.0","ref":"1.5.0","label":"1.5.0"}}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:47.713473+00', NULL, '2026-12-26 21:36:47.713473+00', '2026-12-26 21:36:47.77249+00');
INSERT INTO public.steps VALUES (71, 3, 'quick', 0, 'done', '72f5fd1a7', 'a8d0b9595d031783194f601f', '[{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"build","identity":"a8d0b9595d031783194f601f","ref":"72f5fd1a7cb73ee9f5fa1687d3ebfaa47ed435c4","label":"72f5fd1a7","scope":{"family":"infer","operators":["Relu"]}},"options":{"trace":"1"}}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:49.794334+00', NULL, '2026-12-26 21:36:49.794334+00', '2026-12-26 21:36:49.912595+00');
INSERT INTO public.steps VALUES (62, 3, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:47.897754+00', NULL, '2026-12-26 21:36:47.897754+00', '2026-12-26 21:36:48.082049+00');
INSERT INTO public.steps VALUES (66, 3, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:48.814574+00', NULL, '2026-12-26 21:36:48.814574+00', '2026-12-26 21:36:49.002892+00');
INSERT INTO public.steps VALUES (63, 3, 'quick', 0, 'done', 'ceb30acb2', 'e0abd9905c9795ddefabe225', '[{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"build","identity":"e0abd9905c9795ddefabe225","ref":"ceb30acb2fc0b1edbf602965da67f25c888b43a0","label":"ceb30acb2","scope":{"family":"infer","operators":["Relu"]}}}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:48.241756+00', NULL, '2026-12-26 21:36:48.241756+00', '2026-12-26 21:36:48.29165+00');
INSERT INTO public.steps VALUES (64, 3, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:48.374363+00', NULL, '2026-12-26 21:36:48.374363+00', '2026-12-26 21:36:48.513789+00');
INSERT INTO public.steps VALUES (69, 3, 'quick', 0, 'done', '72f5fd1a7', 'a8d0b9595d031783194f601f', '[{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"build","identity":"a8d0b9595d031783194f601f","ref":"72f5fd1a7cb73ee9f5fa1687d3ebfaa47ed435c4","label":"72f5fd1a7","scope":{"family":"infer","operators":["Relu"]}},"attempt":1},{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"build","identity":"a8d0b9595d031783194f601f","ref":"72f5fd1a7cb73ee9f5fa1687d3ebfaa47ed435c4","label":"72f5fd1a7","scope":{"family":"infer","operators":["Relu"]}},"attempt":2},{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"build","identity":"a8d0b9595d031783194f601f","ref":"72f5fd1a7cb73ee9f5fa1687d3ebfaa47ed435c4","label":"72f5fd1a7","scope":{"family":"infer","operators":["Relu"]}},"attempt":3}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:49.456921+00', NULL, '2026-12-26 21:36:49.456921+00', '2026-12-26 21:36:49.53374+00');
INSERT INTO public.steps VALUES (67, 3, 'quick', 0, 'done', '72f5fd1a7', 'a8d0b9595d031783194f601f', '[{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"build","identity":"a8d0b9595d031783194f601f","ref":"72f5fd1a7cb73ee9f5fa1687d3ebfaa47ed435c4","label":"72f5fd1a7","scope":{"family":"infer","operators":["Relu"]}}}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:49.073354+00', NULL, '2026-12-26 21:36:49.073354+00', '2026-12-26 21:36:49.163113+00');
INSERT INTO public.steps VALUES (68, 3, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:49.214285+00', NULL, '2026-12-26 21:36:49.214285+00', '2026-12-26 21:36:49.369827+00');
INSERT INTO public.steps VALUES (70, 3, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:49.589186+00', NULL, '2026-12-26 21:36:49.589186+00', '2026-12-26 21:36:49.688252+00');
INSERT INTO public.steps VALUES (73, 3, 'quick', 0, 'done', '72f5fd1a7', 'a8d0b9595d031783194f601f', '[{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"build","identity":"a8d0b9595d031783194f601f","ref":"72f5fd1a7cb73ee9f5fa1687d3ebfaa47ed435c4","label":"72f5fd1a7","scope":{"family":"infer","operators":["Relu"]}},"options":{"again":"72f5fd1a7cb73ee9f5fa1687d3ebfaa47ed435c4"}}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:50.291503+00', NULL, '2026-12-26 21:36:50.291503+00', '2026-12-26 21:36:50.443042+00');
INSERT INTO public.steps VALUES (72, 3, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:50.026155+00', NULL, '2026-12-26 21:36:50.026155+00', '2026-12-26 21:36:50.237105+00');
INSERT INTO public.steps VALUES (74, 3, 'quick', 0, 'done', 'ceb30acb2', 'e0abd9905c9795ddefabe225', '[{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"build","identity":"e0abd9905c9795ddefabe225","ref":"ceb30acb2fc0b1edbf602965da67f25c888b43a0","label":"ceb30acb2","scope":{"family":"infer","operators":["Relu"]}},"options":{"again":"ceb30acb2fc0b1edbf602965da67f25c888b43a0"}}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:50.321574+00', NULL, '2026-12-26 21:36:50.321574+00', '2026-12-26 21:36:50.508958+00');
INSERT INTO public.steps VALUES (75, 3, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:50.807369+00', NULL, '2026-12-26 21:36:50.641368+00', '2026-12-26 21:36:51.169841+00');
INSERT INTO public.steps VALUES (76, 3, 'build', 0, 'done', '72f5fd1a7 with a patch', '648d75d503bf2f72b81a30fa', '[{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"build","identity":"648d75d503bf2f72b81a30fa","ref":"72f5fd1a7cb73ee9f5fa1687d3ebfaa47ed435c4","label":"72f5fd1a7 with a patch","patch":"diff --git a/onnx/misc.cc b/onnx/misc.cc\nindex ac02233..d96ad38 100644\n--- a/onnx/misc.cc\n+++ b/onnx/misc.cc\n@@ -1,3 +1,3 @@\n void infer() {\n-  step(9);\n+  tidy();\n }\n","scope":{"family":"infer","operators":["Relu"]}}}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:51.348479+00', NULL, '2026-12-26 21:36:51.348479+00', '2026-12-26 21:36:51.540971+00');
INSERT INTO public.steps VALUES (77, 3, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:51.878928+00', NULL, '2026-12-26 21:36:51.619014+00', '2026-12-26 21:36:52.068476+00');
INSERT INTO public.steps VALUES (81, 4, 'quick', 1, 'done', '6b77508cd', 'e88284af7bd78d2151a94117', '[{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"build","identity":"e88284af7bd78d2151a94117","ref":"6b77508cd3de7f1be6a068cbb7263b3bfcd48d6a","label":"6b77508cd","scope":{"family":"infer","operators":["Relu"]}}}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:53.517853+00', NULL, '2026-12-26 21:36:53.517853+00', '2026-12-26 21:36:53.597733+00');
INSERT INTO public.steps VALUES (85, 3, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:55.746095+00', NULL, '2026-12-26 21:36:55.746095+00', '2026-12-26 21:36:55.889993+00');
INSERT INTO public.steps VALUES (88, 6, 'plan', 0, 'failed', 'Plan', NULL, '[]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:56.232482+00', 'This needs ONNX Runtime''s source. Give --runtime-src PATH or URL[@REF], or set ONNX_BISECT_RUNTIME_SRC.', '2026-12-26 21:36:56.232482+00', '2026-12-26 21:36:56.389049+00');
INSERT INTO public.steps VALUES (86, 3, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:56.163395+00', NULL, '2026-12-26 21:36:56.057599+00', '2026-12-26 21:36:56.459017+00');
INSERT INTO public.steps VALUES (78, 3, 'quick', 0, 'done', '72f5fd1a7 with a patch', '7380a22e4b4b14cd9f4950e9', '[{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"build","identity":"7380a22e4b4b14cd9f4950e9","ref":"72f5fd1a7cb73ee9f5fa1687d3ebfaa47ed435c4","label":"72f5fd1a7 with a patch","patch":"diff --git a/onnx/shape_inference/infer.cc b/onnx/shape_inference/infer.cc\nindex 37d0bd8..05b6516 100644\n--- a/onnx/shape_inference/infer.cc\n+++ b/onnx/shape_inference/infer.cc\n@@ -1,3 +1,2 @@\n void infer() {\n-  crash(late);\n }\n","scope":{"family":"infer","operators":["Relu"]}}}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:52.162761+00', NULL, '2026-12-26 21:36:52.162761+00', '2026-12-26 21:36:52.289427+00');
INSERT INTO public.steps VALUES (79, 3, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:52.357668+00', NULL, '2026-12-26 21:36:52.357668+00', '2026-12-26 21:36:52.659148+00');
INSERT INTO public.steps VALUES (80, 4, 'plan', 1, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:53.013868+00', NULL, '2026-12-26 21:36:52.819537+00', '2026-12-26 21:36:53.474903+00');
INSERT INTO public.steps VALUES (92, 8, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:37:57.979581+00', NULL, '2026-12-26 21:36:57.979581+00', '2026-12-26 21:36:58.112287+00');
INSERT INTO public.steps VALUES (82, 4, 'plan', 1, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:54.061003+00', NULL, '2026-12-26 21:36:53.629786+00', '2026-12-26 21:36:54.764377+00');
INSERT INTO public.steps VALUES (83, 3, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:55.378703+00', NULL, '2026-12-26 21:36:55.378703+00', '2026-12-26 21:36:55.564335+00');
INSERT INTO public.steps VALUES (84, 3, 'quick', 0, 'done', 'fb121d5ab', '7380a22e4b4b14cd9f4950e9', '[{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"build","identity":"7380a22e4b4b14cd9f4950e9","ref":"fb121d5ab68fa5ae8bdd5b3cc32b8f46ff94e8ae","label":"fb121d5ab","scope":{"family":"infer","operators":["Relu"]}},"options":{"again":"fb121d5ab68fa5ae8bdd5b3cc32b8f46ff94e8ae"}}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:55.615945+00', NULL, '2026-12-26 21:36:55.615945+00', '2026-12-26 21:36:55.708143+00');
INSERT INTO public.steps VALUES (99, 10, 'quick', 0, 'done', '1.24.0', 'onnx-1.24.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"check","target":{"kind":"wheel","identity":"onnx-1.24.0","ref":"1.24.0","label":"1.24.0"}},{"repro":"25de65bfe52fe7aa67092750","action":"check-full","target":{"kind":"wheel","identity":"onnx-1.24.0","ref":"1.24.0","label":"1.24.0"}},{"repro":"25de65bfe52fe7aa67092750","action":"infer-strict","target":{"kind":"wheel","identity":"onnx-1.24.0","ref":"1.24.0","label":"1.24.0"}},{"repro":"25de65bfe52fe7aa67092750","action":"infer-data-prop","target":{"kind":"wheel","identity":"onnx-1.24.0","ref":"1.24.0","label":"1.24.0"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:03.727818+00', NULL, '2026-12-26 21:37:00.555052+00', '2026-12-26 21:37:04.236753+00');
INSERT INTO public.steps VALUES (89, 7, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:56.442454+00', NULL, '2026-12-26 21:36:56.442454+00', '2026-12-26 21:36:56.638582+00');
INSERT INTO public.steps VALUES (97, 9, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:37:59.762617+00', NULL, '2026-12-26 21:36:59.762617+00', '2026-12-26 21:36:59.851441+00');
INSERT INTO public.steps VALUES (90, 7, 'build', 0, 'done', 'c53825480', '7d109be51dd5366b597a855b', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"build","identity":"7d109be51dd5366b597a855b","ref":"c538254800067dfdc935823045d57fd6a56df3ec","label":"c53825480","scope":{"family":"infer","operators":["Relu"]}}}]', NULL, 1, 'host-20837-6282', NULL, '2026-12-26 21:37:56.673948+00', NULL, '2026-12-26 21:36:56.673948+00', '2026-12-26 21:36:56.713862+00');
INSERT INTO public.steps VALUES (93, 8, 'quick', 0, 'done', '1.14.0', 'onnx-1.14.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.14.0","ref":"1.14.0","label":"1.14.0"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:37:58.237745+00', NULL, '2026-12-26 21:36:58.15782+00', '2026-12-26 21:36:58.824448+00');
INSERT INTO public.steps VALUES (94, 8, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:37:58.888941+00', NULL, '2026-12-26 21:36:58.888941+00', '2026-12-26 21:36:58.920644+00');
INSERT INTO public.steps VALUES (95, 9, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:37:59.106633+00', NULL, '2026-12-26 21:36:59.106633+00', '2026-12-26 21:36:59.155689+00');
INSERT INTO public.steps VALUES (100, 10, 'quick', 0, 'done', 'ORT 1.32.0', 'onnxruntime-1.32.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.32.0","ref":"1.32.0","label":"ORT 1.32.0"}},{"repro":"25de65bfe52fe7aa67092750","action":"ort-run","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.32.0","ref":"1.32.0","label":"ORT 1.32.0"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:02.664243+00', NULL, '2026-12-26 21:37:00.595474+00', '2026-12-26 21:37:03.658479+00');
INSERT INTO public.steps VALUES (96, 9, 'quick', 0, 'done', '1.17.0', 'onnx-1.17.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"convert:99","target":{"kind":"wheel","identity":"onnx-1.17.0","ref":"1.17.0","label":"1.17.0"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:37:59.285308+00', NULL, '2026-12-26 21:36:59.198377+00', '2026-12-26 21:36:59.678001+00');
INSERT INTO public.steps VALUES (98, 10, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:00.006688+00', NULL, '2026-12-26 21:37:00.006688+00', '2026-12-26 21:37:00.115212+00');
INSERT INTO public.steps VALUES (101, 10, 'quick', 0, 'done', 'onnx 1.24.0', 'examiner-1-onnx-1.24.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"examine","target":{"kind":"helper","identity":"examiner-1-onnx-1.24.0","ref":"1.24.0","label":"onnx 1.24.0"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:04.781328+00', NULL, '2026-12-26 21:37:03.751834+00', '2026-12-26 21:37:05.116283+00');
INSERT INTO public.steps VALUES (102, 10, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:05.162943+00', NULL, '2026-12-26 21:37:05.162943+00', '2026-12-26 21:37:05.23814+00');
INSERT INTO public.steps VALUES (103, 10, 'quick', 0, 'done', 'ORT 1.15.0', 'onnxruntime-1.15.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.15.0","ref":"1.15.0","label":"ORT 1.15.0"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:05.291281+00', NULL, '2026-12-26 21:37:05.291281+00', '2026-12-26 21:37:05.825034+00');
INSERT INTO public.steps VALUES (104, 10, 'quick', 0, 'done', 'ORT 1.15.1', 'onnxruntime-1.15.1', '[{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.15.1","ref":"1.15.1","label":"ORT 1.15.1"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:05.855613+00', NULL, '2026-12-26 21:37:05.357468+00', '2026-12-26 21:37:05.965209+00');
INSERT INTO public.steps VALUES (105, 10, 'quick', 0, 'done', 'ORT 1.16.0', 'onnxruntime-1.16.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.16.0","ref":"1.16.0","label":"ORT 1.16.0"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:05.897346+00', NULL, '2026-12-26 21:37:05.897346+00', '2026-12-26 21:37:06.342272+00');
INSERT INTO public.steps VALUES (106, 10, 'quick', 0, 'done', 'ORT 1.16.1', 'onnxruntime-1.16.1', '[{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.16.1","ref":"1.16.1","label":"ORT 1.16.1"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:06.016906+00', NULL, '2026-12-26 21:37:06.016906+00', '2026-12-26 21:37:06.594283+00');
INSERT INTO public.steps VALUES (107, 10, 'quick', 0, 'done', 'ORT 1.16.2', 'onnxruntime-1.16.2', '[{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.16.2","ref":"1.16.2","label":"ORT 1.16.2"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:06.379087+00', NULL, '2026-12-26 21:37:06.379087+00', '2026-12-26 21:37:06.905727+00');
INSERT INTO public.steps VALUES (108, 10, 'quick', 0, 'done', 'ORT 1.16.3', 'onnxruntime-1.16.3', '[{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.16.3","ref":"1.16.3","label":"ORT 1.16.3"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:06.940264+00', NULL, '2026-12-26 21:37:06.636919+00', '2026-12-26 21:37:07.175603+00');
INSERT INTO public.steps VALUES (111, 10, 'quick', 0, 'done', 'ORT 1.17.3', 'onnxruntime-1.17.3', '[{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.17.3","ref":"1.17.3","label":"ORT 1.17.3"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:07.989132+00', NULL, '2026-12-26 21:37:07.511776+00', '2026-12-26 21:37:08.1943+00');
INSERT INTO public.steps VALUES (112, 10, 'quick', 0, 'done', 'ORT 1.18.0', 'onnxruntime-1.18.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.18.0","ref":"1.18.0","label":"ORT 1.18.0"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:07.997562+00', NULL, '2026-12-26 21:37:07.940579+00', '2026-12-26 21:37:08.663243+00');
INSERT INTO public.steps VALUES (113, 10, 'quick', 0, 'done', 'ORT 1.18.1', 'onnxruntime-1.18.1', '[{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.18.1","ref":"1.18.1","label":"ORT 1.18.1"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:08.289936+00', NULL, '2026-12-26 21:37:08.289936+00', '2026-12-26 21:37:08.973059+00');
INSERT INTO public.steps VALUES (114, 10, 'quick', 0, 'done', 'ORT 1.19.0', 'onnxruntime-1.19.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.19.0","ref":"1.19.0","label":"ORT 1.19.0"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:09.168309+00', NULL, '2026-12-26 21:37:08.73053+00', '2026-12-26 21:37:09.506117+00');
INSERT INTO public.steps VALUES (116, 10, 'quick', 0, 'done', 'ORT 1.20.0', 'onnxruntime-1.20.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.20.0","ref":"1.20.0","label":"ORT 1.20.0"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:09.575951+00', NULL, '2026-12-26 21:37:09.575951+00', '2026-12-26 21:37:10.237126+00');
INSERT INTO public.steps VALUES (117, 10, 'quick', 0, 'done', 'ORT 1.20.1', 'onnxruntime-1.20.1', '[{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.20.1","ref":"1.20.1","label":"ORT 1.20.1"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:10.326324+00', NULL, '2026-12-26 21:37:09.72118+00', '2026-12-26 21:37:10.416071+00');
INSERT INTO public.steps VALUES (118, 10, 'quick', 0, 'done', 'ORT 1.21.0', 'onnxruntime-1.21.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.21.0","ref":"1.21.0","label":"ORT 1.21.0"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:10.38302+00', NULL, '2026-12-26 21:37:10.38302+00', '2026-12-26 21:37:11.188973+00');
INSERT INTO public.steps VALUES (119, 10, 'quick', 0, 'done', 'ORT 1.21.1', 'onnxruntime-1.21.1', '[{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.21.1","ref":"1.21.1","label":"ORT 1.21.1"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:10.520625+00', NULL, '2026-12-26 21:37:10.520625+00', '2026-12-26 21:37:11.238275+00');
INSERT INTO public.steps VALUES (120, 10, 'quick', 0, 'done', 'ORT 1.22.0', 'onnxruntime-1.22.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.22.0","ref":"1.22.0","label":"ORT 1.22.0"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:11.398599+00', NULL, '2026-12-26 21:37:11.289997+00', '2026-12-26 21:37:11.885795+00');
INSERT INTO public.steps VALUES (121, 10, 'quick', 0, 'done', 'ORT 1.22.1', 'onnxruntime-1.22.1', '[{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.22.1","ref":"1.22.1","label":"ORT 1.22.1"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:11.44338+00', NULL, '2026-12-26 21:37:11.363543+00', '2026-12-26 21:37:12.21696+00');
INSERT INTO public.steps VALUES (122, 10, 'quick', 0, 'done', 'ORT 1.23.0', 'onnxruntime-1.23.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.23.0","ref":"1.23.0","label":"ORT 1.23.0"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:12.556373+00', NULL, '2026-12-26 21:37:11.911415+00', '2026-12-26 21:37:12.657971+00');
INSERT INTO public.steps VALUES (123, 10, 'quick', 0, 'done', 'ORT 1.23.1', 'onnxruntime-1.23.1', '[{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.23.1","ref":"1.23.1","label":"ORT 1.23.1"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:12.575767+00', NULL, '2026-12-26 21:37:12.325354+00', '2026-12-26 21:37:13.053983+00');
INSERT INTO public.steps VALUES (124, 10, 'quick', 0, 'done', 'ORT 1.23.2', 'onnxruntime-1.23.2', '[{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.23.2","ref":"1.23.2","label":"ORT 1.23.2"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:12.751834+00', NULL, '2026-12-26 21:37:12.751834+00', '2026-12-26 21:37:13.426331+00');
INSERT INTO public.steps VALUES (126, 10, 'quick', 0, 'done', 'ORT 1.24.2', 'onnxruntime-1.24.2', '[{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.24.2","ref":"1.24.2","label":"ORT 1.24.2"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:13.712344+00', NULL, '2026-12-26 21:37:13.537016+00', '2026-12-26 21:37:14.358095+00');
INSERT INTO public.steps VALUES (127, 10, 'quick', 0, 'done', 'ORT 1.24.3', 'onnxruntime-1.24.3', '[{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.24.3","ref":"1.24.3","label":"ORT 1.24.3"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:13.872074+00', NULL, '2026-12-26 21:37:13.872074+00', '2026-12-26 21:37:14.761514+00');
INSERT INTO public.steps VALUES (128, 10, 'quick', 0, 'done', 'ORT 1.24.4', 'onnxruntime-1.24.4', '[{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.24.4","ref":"1.24.4","label":"ORT 1.24.4"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:14.809934+00', NULL, '2026-12-26 21:37:14.449631+00', '2026-12-26 21:37:15.352135+00');
INSERT INTO public.steps VALUES (129, 10, 'quick', 0, 'done', 'ORT 1.25.0', 'onnxruntime-1.25.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.25.0","ref":"1.25.0","label":"ORT 1.25.0"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:14.858673+00', NULL, '2026-12-26 21:37:14.858673+00', '2026-12-26 21:37:15.637438+00');
INSERT INTO public.steps VALUES (130, 10, 'quick', 0, 'done', 'ORT 1.25.1', 'onnxruntime-1.25.1', '[{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.25.1","ref":"1.25.1","label":"ORT 1.25.1"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:15.873506+00', NULL, '2026-12-26 21:37:15.447487+00', '2026-12-26 21:37:16.129538+00');
INSERT INTO public.steps VALUES (131, 10, 'quick', 0, 'done', 'ORT 1.26.0', 'onnxruntime-1.26.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.26.0","ref":"1.26.0","label":"ORT 1.26.0"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:15.905414+00', NULL, '2026-12-26 21:37:15.696074+00', '2026-12-26 21:37:16.297717+00');
INSERT INTO public.steps VALUES (132, 10, 'quick', 0, 'done', 'ORT 1.27.0', 'onnxruntime-1.27.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.27.0","ref":"1.27.0","label":"ORT 1.27.0"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:16.159231+00', NULL, '2026-12-26 21:37:16.159231+00', '2026-12-26 21:37:16.845566+00');
INSERT INTO public.steps VALUES (133, 10, 'quick', 0, 'done', 'ORT 1.28.0', 'onnxruntime-1.28.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.28.0","ref":"1.28.0","label":"ORT 1.28.0"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:16.353522+00', NULL, '2026-12-26 21:37:16.353522+00', '2026-12-26 21:37:16.927721+00');
INSERT INTO public.steps VALUES (135, 10, 'quick', 0, 'done', 'ORT 1.30.0', 'onnxruntime-1.30.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.30.0","ref":"1.30.0","label":"ORT 1.30.0"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:17.015662+00', NULL, '2026-12-26 21:37:17.015662+00', '2026-12-26 21:37:17.892134+00');
INSERT INTO public.steps VALUES (153, 10, 'quick', 0, 'done', '1.13.1', 'onnx-1.13.1', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.13.1","ref":"1.13.1","label":"1.13.1"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:28.008878+00', NULL, '2026-12-26 21:37:28.008878+00', '2026-12-26 21:37:28.421914+00');
INSERT INTO public.steps VALUES (141, 10, 'quick', 0, 'done', 'ORT 1.15.1', 'onnxruntime-1.15.1', '[{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.15.1","ref":"1.15.1","label":"ORT 1.15.1"},"options":{"optimization":"disable"}},{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.15.1","ref":"1.15.1","label":"ORT 1.15.1"},"options":{"optimization":"basic"}},{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.15.1","ref":"1.15.1","label":"ORT 1.15.1"},"options":{"optimization":"extended"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:21.26174+00', NULL, '2026-12-26 21:37:20.413282+00', '2026-12-26 21:37:21.328875+00');
INSERT INTO public.steps VALUES (109, 10, 'quick', 0, 'done', 'ORT 1.17.0', 'onnxruntime-1.17.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.17.0","ref":"1.17.0","label":"ORT 1.17.0"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:06.963523+00', NULL, '2026-12-26 21:37:06.963523+00', '2026-12-26 21:37:07.438435+00');
INSERT INTO public.steps VALUES (110, 10, 'quick', 0, 'done', 'ORT 1.17.1', 'onnxruntime-1.17.1', '[{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.17.1","ref":"1.17.1","label":"ORT 1.17.1"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:07.239322+00', NULL, '2026-12-26 21:37:07.239322+00', '2026-12-26 21:37:07.869249+00');
INSERT INTO public.steps VALUES (115, 10, 'quick', 0, 'done', 'ORT 1.19.2', 'onnxruntime-1.19.2', '[{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.19.2","ref":"1.19.2","label":"ORT 1.19.2"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:09.178862+00', NULL, '2026-12-26 21:37:09.029589+00', '2026-12-26 21:37:09.642578+00');
INSERT INTO public.steps VALUES (125, 10, 'quick', 0, 'done', 'ORT 1.24.1', 'onnxruntime-1.24.1', '[{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.24.1","ref":"1.24.1","label":"ORT 1.24.1"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:13.697179+00', NULL, '2026-12-26 21:37:13.137017+00', '2026-12-26 21:37:13.838202+00');
INSERT INTO public.steps VALUES (134, 10, 'quick', 0, 'done', 'ORT 1.29.0', 'onnxruntime-1.29.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.29.0","ref":"1.29.0","label":"ORT 1.29.0"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:16.979306+00', NULL, '2026-12-26 21:37:16.883009+00', '2026-12-26 21:37:17.748996+00');
INSERT INTO public.steps VALUES (139, 10, 'quick', 0, 'done', 'ORT 1.15.1', 'onnxruntime-1.15.1', '[{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.15.1","ref":"1.15.1","label":"ORT 1.15.1"},"attempt":1},{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.15.1","ref":"1.15.1","label":"ORT 1.15.1"},"attempt":2},{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.15.1","ref":"1.15.1","label":"ORT 1.15.1"},"attempt":3}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:19.109627+00', NULL, '2026-12-26 21:37:18.912751+00', '2026-12-26 21:37:20.163732+00');
INSERT INTO public.steps VALUES (137, 10, 'quick', 0, 'done', 'ORT 1.31.1', 'onnxruntime-1.31.1', '[{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.31.1","ref":"1.31.1","label":"ORT 1.31.1"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:18.070104+00', NULL, '2026-12-26 21:37:17.936113+00', '2026-12-26 21:37:18.482933+00');
INSERT INTO public.steps VALUES (136, 10, 'quick', 0, 'done', 'ORT 1.31.0', 'onnxruntime-1.31.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.31.0","ref":"1.31.0","label":"ORT 1.31.0"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:18.053009+00', NULL, '2026-12-26 21:37:17.840446+00', '2026-12-26 21:37:18.646935+00');
INSERT INTO public.steps VALUES (140, 10, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:20.235785+00', NULL, '2026-12-26 21:37:20.235785+00', '2026-12-26 21:37:20.355843+00');
INSERT INTO public.steps VALUES (138, 10, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:18.742399+00', NULL, '2026-12-26 21:37:18.742399+00', '2026-12-26 21:37:18.82942+00');
INSERT INTO public.steps VALUES (143, 10, 'quick', 0, 'done', 'ORT 1.15.1', 'onnxruntime-1.15.1', '[{"repro":"1e36ff89b3d47e880e1239fb","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.15.1","ref":"1.15.1","label":"ORT 1.15.1"}},{"repro":"2937e90999ddf5cc6d08bcac","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.15.1","ref":"1.15.1","label":"ORT 1.15.1"}},{"repro":"ed869916189afa1846c728af","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.15.1","ref":"1.15.1","label":"ORT 1.15.1"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:24.393563+00', NULL, '2026-12-26 21:37:24.128153+00', '2026-12-26 21:37:25.137189+00');
INSERT INTO public.steps VALUES (142, 10, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:23.371636+00', NULL, '2026-12-26 21:37:21.37475+00', '2026-12-26 21:37:24.080962+00');
INSERT INTO public.steps VALUES (145, 10, 'quick', 0, 'done', '1.14.0', 'onnx-1.14.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer-strict","target":{"kind":"wheel","identity":"onnx-1.14.0","ref":"1.14.0","label":"1.14.0"}},{"repro":"25de65bfe52fe7aa67092750","action":"check-full","target":{"kind":"wheel","identity":"onnx-1.14.0","ref":"1.14.0","label":"1.14.0"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:25.432682+00', NULL, '2026-12-26 21:37:25.432682+00', '2026-12-26 21:37:26.112689+00');
INSERT INTO public.steps VALUES (144, 10, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:25.228681+00', NULL, '2026-12-26 21:37:25.228681+00', '2026-12-26 21:37:25.40214+00');
INSERT INTO public.steps VALUES (146, 10, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:26.149204+00', NULL, '2026-12-26 21:37:26.149204+00', '2026-12-26 21:37:26.304655+00');
INSERT INTO public.steps VALUES (149, 10, 'quick', 0, 'done', '1.10.2', 'onnx-1.10.2', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.10.2","ref":"1.10.2","label":"1.10.2"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:26.861776+00', NULL, '2026-12-26 21:37:26.861776+00', '2026-12-26 21:37:27.474624+00');
INSERT INTO public.steps VALUES (150, 10, 'quick', 0, 'done', '1.11.0', 'onnx-1.11.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.11.0","ref":"1.11.0","label":"1.11.0"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:26.991379+00', NULL, '2026-12-26 21:37:26.991379+00', '2026-12-26 21:37:27.348922+00');
INSERT INTO public.steps VALUES (148, 10, 'quick', 0, 'done', '1.10.1', 'onnx-1.10.1', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.10.1","ref":"1.10.1","label":"1.10.1"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:26.465697+00', NULL, '2026-12-26 21:37:26.370158+00', '2026-12-26 21:37:26.932858+00');
INSERT INTO public.steps VALUES (147, 10, 'quick', 0, 'done', '1.10.0', 'onnx-1.10.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.10.0","ref":"1.10.0","label":"1.10.0"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:26.448194+00', NULL, '2026-12-26 21:37:26.354937+00', '2026-12-26 21:37:26.799397+00');
INSERT INTO public.steps VALUES (165, 10, 'quick', 0, 'done', '1.20.0rc2', 'onnx-1.20.0rc2', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.20.0rc2","ref":"1.20.0rc2","label":"1.20.0rc2"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:31.853173+00', NULL, '2026-12-26 21:37:31.725751+00', '2026-12-26 21:37:32.462969+00');
INSERT INTO public.steps VALUES (158, 10, 'quick', 0, 'done', '1.16.2', 'onnx-1.16.2', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.16.2","ref":"1.16.2","label":"1.16.2"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:29.627971+00', NULL, '2026-12-26 21:37:29.519943+00', '2026-12-26 21:37:30.294019+00');
INSERT INTO public.steps VALUES (154, 10, 'quick', 0, 'done', '1.14.1', 'onnx-1.14.1', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.14.1","ref":"1.14.1","label":"1.14.1"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:28.539182+00', NULL, '2026-12-26 21:37:28.209004+00', '2026-12-26 21:37:28.730188+00');
INSERT INTO public.steps VALUES (155, 10, 'quick', 0, 'done', '1.15.0', 'onnx-1.15.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.15.0","ref":"1.15.0","label":"1.15.0"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:28.550186+00', NULL, '2026-12-26 21:37:28.484519+00', '2026-12-26 21:37:29.01622+00');
INSERT INTO public.steps VALUES (156, 10, 'quick', 0, 'done', '1.16.0', 'onnx-1.16.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.16.0","ref":"1.16.0","label":"1.16.0"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:28.789925+00', NULL, '2026-12-26 21:37:28.789925+00', '2026-12-26 21:37:29.475606+00');
INSERT INTO public.steps VALUES (157, 10, 'quick', 0, 'done', '1.16.1', 'onnx-1.16.1', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.16.1","ref":"1.16.1","label":"1.16.1"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:29.614363+00', NULL, '2026-12-26 21:37:29.060412+00', '2026-12-26 21:37:29.833669+00');
INSERT INTO public.steps VALUES (159, 10, 'quick', 0, 'done', '1.17.0', 'onnx-1.17.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.17.0","ref":"1.17.0","label":"1.17.0"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:29.847521+00', NULL, '2026-12-26 21:37:29.847521+00', '2026-12-26 21:37:30.361516+00');
INSERT INTO public.steps VALUES (160, 10, 'quick', 0, 'done', '1.18.0', 'onnx-1.18.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.18.0","ref":"1.18.0","label":"1.18.0"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:30.745182+00', NULL, '2026-12-26 21:37:30.336094+00', '2026-12-26 21:37:30.834477+00');
INSERT INTO public.steps VALUES (161, 10, 'quick', 0, 'done', '1.19.0', 'onnx-1.19.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.19.0","ref":"1.19.0","label":"1.19.0"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:30.76563+00', NULL, '2026-12-26 21:37:30.423591+00', '2026-12-26 21:37:31.034349+00');
INSERT INTO public.steps VALUES (162, 10, 'quick', 0, 'done', '1.19.1rc1', 'onnx-1.19.1rc1', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.19.1rc1","ref":"1.19.1rc1","label":"1.19.1rc1"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:30.88213+00', NULL, '2026-12-26 21:37:30.88213+00', '2026-12-26 21:37:31.571986+00');
INSERT INTO public.steps VALUES (163, 10, 'quick', 0, 'done', '1.19.1', 'onnx-1.19.1', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.19.1","ref":"1.19.1","label":"1.19.1"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:31.069339+00', NULL, '2026-12-26 21:37:31.069339+00', '2026-12-26 21:37:31.68717+00');
INSERT INTO public.steps VALUES (164, 10, 'quick', 0, 'done', '1.20.0rc1', 'onnx-1.20.0rc1', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.20.0rc1","ref":"1.20.0rc1","label":"1.20.0rc1"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:31.807985+00', NULL, '2026-12-26 21:37:31.659683+00', '2026-12-26 21:37:32.230407+00');
INSERT INTO public.steps VALUES (166, 10, 'quick', 0, 'done', '1.20.0', 'onnx-1.20.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.20.0","ref":"1.20.0","label":"1.20.0"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:32.903505+00', NULL, '2026-12-26 21:37:32.286318+00', '2026-12-26 21:37:32.938299+00');
INSERT INTO public.steps VALUES (167, 10, 'quick', 0, 'done', '1.20.1rc1', 'onnx-1.20.1rc1', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.20.1rc1","ref":"1.20.1rc1","label":"1.20.1rc1"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:32.91353+00', NULL, '2026-12-26 21:37:32.4969+00', '2026-12-26 21:37:33.072752+00');
INSERT INTO public.steps VALUES (169, 10, 'quick', 0, 'done', '1.21.0rc1', 'onnx-1.21.0rc1', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.21.0rc1","ref":"1.21.0rc1","label":"1.21.0rc1"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:33.124289+00', NULL, '2026-12-26 21:37:33.124289+00', '2026-12-26 21:37:33.517936+00');
INSERT INTO public.steps VALUES (168, 10, 'quick', 0, 'done', '1.20.1', 'onnx-1.20.1', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.20.1","ref":"1.20.1","label":"1.20.1"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:33.048512+00', NULL, '2026-12-26 21:37:33.048512+00', '2026-12-26 21:37:33.580033+00');
INSERT INTO public.steps VALUES (170, 10, 'quick', 0, 'done', '1.21.0rc2', 'onnx-1.21.0rc2', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.21.0rc2","ref":"1.21.0rc2","label":"1.21.0rc2"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:33.537122+00', NULL, '2026-12-26 21:37:33.537122+00', '2026-12-26 21:37:33.916833+00');
INSERT INTO public.steps VALUES (171, 10, 'quick', 0, 'done', '1.21.0rc3', 'onnx-1.21.0rc3', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.21.0rc3","ref":"1.21.0rc3","label":"1.21.0rc3"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:33.616946+00', NULL, '2026-12-26 21:37:33.616946+00', '2026-12-26 21:37:33.930244+00');
INSERT INTO public.steps VALUES (173, 10, 'quick', 0, 'done', '1.21.0', 'onnx-1.21.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.21.0","ref":"1.21.0","label":"1.21.0"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:33.990638+00', NULL, '2026-12-26 21:37:33.990638+00', '2026-12-26 21:37:34.471851+00');
INSERT INTO public.steps VALUES (172, 10, 'quick', 0, 'done', '1.21.0rc4', 'onnx-1.21.0rc4', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.21.0rc4","ref":"1.21.0rc4","label":"1.21.0rc4"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:33.954146+00', NULL, '2026-12-26 21:37:33.93782+00', '2026-12-26 21:37:34.524944+00');
INSERT INTO public.steps VALUES (176, 10, 'quick', 0, 'done', '1.22.0', 'onnx-1.22.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.22.0","ref":"1.22.0","label":"1.22.0"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:35.137981+00', NULL, '2026-12-26 21:37:35.137981+00', '2026-12-26 21:37:35.741993+00');
INSERT INTO public.steps VALUES (177, 10, 'quick', 0, 'done', '1.23.0rc1', 'onnx-1.23.0rc1', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.23.0rc1","ref":"1.23.0rc1","label":"1.23.0rc1"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:35.313809+00', NULL, '2026-12-26 21:37:35.313809+00', '2026-12-26 21:37:35.973072+00');
INSERT INTO public.steps VALUES (178, 10, 'quick', 0, 'done', '1.23.0', 'onnx-1.23.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.23.0","ref":"1.23.0","label":"1.23.0"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:36.146711+00', NULL, '2026-12-26 21:37:35.791024+00', '2026-12-26 21:37:36.29115+00');
INSERT INTO public.steps VALUES (179, 10, 'quick', 0, 'done', '1.23.1', 'onnx-1.23.1', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.23.1","ref":"1.23.1","label":"1.23.1"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:36.153038+00', NULL, '2026-12-26 21:37:36.03933+00', '2026-12-26 21:37:36.473692+00');
INSERT INTO public.steps VALUES (180, 10, 'quick', 0, 'done', '1.23.2', 'onnx-1.23.2', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.23.2","ref":"1.23.2","label":"1.23.2"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:36.345135+00', NULL, '2026-12-26 21:37:36.345135+00', '2026-12-26 21:37:36.692851+00');
INSERT INTO public.steps VALUES (181, 10, 'quick', 0, 'done', '1.24.0', 'onnx-1.24.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.24.0","ref":"1.24.0","label":"1.24.0"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:36.517244+00', NULL, '2026-12-26 21:37:36.517244+00', '2026-12-26 21:37:36.871257+00');
INSERT INTO public.steps VALUES (151, 10, 'quick', 0, 'done', '1.12.0', 'onnx-1.12.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.12.0","ref":"1.12.0","label":"1.12.0"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:27.506675+00', NULL, '2026-12-26 21:37:27.411017+00', '2026-12-26 21:37:27.942152+00');
INSERT INTO public.steps VALUES (152, 10, 'quick', 0, 'done', '1.13.0', 'onnx-1.13.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.13.0","ref":"1.13.0","label":"1.13.0"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:27.525297+00', NULL, '2026-12-26 21:37:27.525297+00', '2026-12-26 21:37:28.132961+00');
INSERT INTO public.steps VALUES (174, 10, 'quick', 0, 'done', '1.22.0rc1', 'onnx-1.22.0rc1', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.22.0rc1","ref":"1.22.0rc1","label":"1.22.0rc1"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:35.011562+00', NULL, '2026-12-26 21:37:34.544104+00', '2026-12-26 21:37:35.04637+00');
INSERT INTO public.steps VALUES (175, 10, 'quick', 0, 'done', '1.22.0rc2', 'onnx-1.22.0rc2', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.22.0rc2","ref":"1.22.0rc2","label":"1.22.0rc2"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:35.056747+00', NULL, '2026-12-26 21:37:34.579147+00', '2026-12-26 21:37:35.281258+00');
INSERT INTO public.steps VALUES (182, 10, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:36.935456+00', NULL, '2026-12-26 21:37:36.935456+00', '2026-12-26 21:37:37.039048+00');
INSERT INTO public.steps VALUES (191, 12, 'quick', 0, 'done', '1.17.0', 'onnx-1.17.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"check","target":{"kind":"wheel","identity":"onnx-1.17.0","ref":"1.17.0","label":"1.17.0"}},{"repro":"25de65bfe52fe7aa67092750","action":"check-full","target":{"kind":"wheel","identity":"onnx-1.17.0","ref":"1.17.0","label":"1.17.0"}},{"repro":"25de65bfe52fe7aa67092750","action":"infer-strict","target":{"kind":"wheel","identity":"onnx-1.17.0","ref":"1.17.0","label":"1.17.0"}},{"repro":"25de65bfe52fe7aa67092750","action":"infer-data-prop","target":{"kind":"wheel","identity":"onnx-1.17.0","ref":"1.17.0","label":"1.17.0"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:48.841557+00', NULL, '2026-12-26 21:37:47.280943+00', '2026-12-26 21:37:49.903364+00');
INSERT INTO public.steps VALUES (187, 11, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:45.561249+00', NULL, '2026-12-26 21:37:45.425231+00', '2026-12-26 21:37:45.606898+00');
INSERT INTO public.steps VALUES (183, 10, 'quick', 0, 'done', '1.14.0', 'onnx-1.14.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.14.0","ref":"1.14.0","label":"1.14.0"},"attempt":1},{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.14.0","ref":"1.14.0","label":"1.14.0"},"attempt":2},{"repro":"25de65bfe52fe7aa67092750","action":"infer","target":{"kind":"wheel","identity":"onnx-1.14.0","ref":"1.14.0","label":"1.14.0"},"attempt":3}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:37.228108+00', NULL, '2026-12-26 21:37:37.075905+00', '2026-12-26 21:37:38.020402+00');
INSERT INTO public.steps VALUES (184, 10, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:38.041168+00', NULL, '2026-12-26 21:37:38.041168+00', '2026-12-26 21:37:38.13961+00');
INSERT INTO public.steps VALUES (185, 11, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:38.313084+00', NULL, '2026-12-26 21:37:38.313084+00', '2026-12-26 21:37:38.373513+00');
INSERT INTO public.steps VALUES (186, 11, 'quick', 0, 'done', '1.14.0', 'onnx-1.14.0', '[{"repro":"25de65bfe52fe7aa67092750","action":"reduce","target":{"kind":"wheel","identity":"onnx-1.14.0","ref":"1.14.0","label":"1.14.0"},"options":{"task":"{\"action\":\"infer\",\"witnesses\":[{\"kind\":\"wheel\",\"identity\":\"onnx-1.14.0\",\"ref\":\"1.14.0\",\"label\":\"1.14.0\"},{\"kind\":\"wheel\",\"identity\":\"onnx-1.14.1\",\"ref\":\"1.14.1\",\"label\":\"1.14.1\"}],\"has_fix\":true}"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:44.529989+00', NULL, '2026-12-26 21:37:38.419768+00', '2026-12-26 21:37:45.351893+00');
INSERT INTO public.steps VALUES (188, 11, 'quick', 0, 'done', '1.14.0', 'onnx-1.14.0', '[{"repro":"d90ff98f52e47267d4349358","action":"infer","target":{"kind":"wheel","identity":"onnx-1.14.0","ref":"1.14.0","label":"1.14.0"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:45.742269+00', NULL, '2026-12-26 21:37:45.742269+00', '2026-12-26 21:37:46.478787+00');
INSERT INTO public.steps VALUES (192, 12, 'quick', 0, 'done', 'ORT 1.20.1', 'onnxruntime-1.20.1', '[{"repro":"25de65bfe52fe7aa67092750","action":"ort-run","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.20.1","ref":"1.20.1","label":"ORT 1.20.1"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:47.729197+00', NULL, '2026-12-26 21:37:47.358928+00', '2026-12-26 21:37:48.373914+00');
INSERT INTO public.steps VALUES (189, 11, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:46.632274+00', NULL, '2026-12-26 21:37:46.598651+00', '2026-12-26 21:37:46.855071+00');
INSERT INTO public.steps VALUES (190, 12, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:47.049578+00', NULL, '2026-12-26 21:37:47.049578+00', '2026-12-26 21:37:47.130836+00');
INSERT INTO public.steps VALUES (198, 14, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-8db8', NULL, '2026-12-26 21:39:07.226181+00', NULL, '2026-12-26 21:38:07.226181+00', '2026-12-26 21:38:07.358001+00');
INSERT INTO public.steps VALUES (193, 12, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:50.020269+00', NULL, '2026-12-26 21:37:50.020269+00', '2026-12-26 21:37:50.116163+00');
INSERT INTO public.steps VALUES (196, 13, 'quick', 0, 'done', '1.17.0', 'onnx-1.17.0', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"wheel","identity":"onnx-1.17.0","ref":"1.17.0","label":"1.17.0"}},{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"wheel","identity":"onnx-1.17.0","ref":"1.17.0","label":"1.17.0"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:54.237589+00', NULL, '2026-12-26 21:37:52.453482+00', '2026-12-26 21:37:54.505636+00');
INSERT INTO public.steps VALUES (194, 13, 'runtime', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:52.113821+00', NULL, '2026-12-26 21:37:50.290198+00', '2026-12-26 21:37:52.358+00');
INSERT INTO public.steps VALUES (195, 13, 'quick', 0, 'done', '1.16.1', 'onnx-1.16.1', '[{"repro":"947c06c58d36a7b4ab78c74f","action":"infer","target":{"kind":"wheel","identity":"onnx-1.16.1","ref":"1.16.1","label":"1.16.1"}},{"repro":"1fc7f5890ae3983a658a443c","action":"infer","target":{"kind":"wheel","identity":"onnx-1.16.1","ref":"1.16.1","label":"1.16.1"}}]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:38:54.213625+00', NULL, '2026-12-26 21:37:52.421057+00', '2026-12-26 21:37:54.458675+00');
INSERT INTO public.steps VALUES (197, 13, 'runtime', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-3cb5', NULL, '2026-12-26 21:39:05.193842+00', NULL, '2026-12-26 21:37:54.571777+00', '2026-12-26 21:38:06.041769+00');
INSERT INTO public.steps VALUES (201, 14, 'quick', 0, 'done', 'onnx 1.24.0', 'examiner-1-onnx-1.24.0', '[{"repro":"34183f295791fb8f126edf8b","action":"examine","target":{"kind":"helper","identity":"examiner-1-onnx-1.24.0","ref":"1.24.0","label":"onnx 1.24.0"}}]', NULL, 1, 'host-20837-8db8', NULL, '2026-12-26 21:39:07.640727+00', NULL, '2026-12-26 21:38:07.640727+00', '2026-12-26 21:38:07.690145+00');
INSERT INTO public.steps VALUES (202, 14, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-8db8', NULL, '2026-12-26 21:39:07.738463+00', NULL, '2026-12-26 21:38:07.738463+00', '2026-12-26 21:38:07.778276+00');
INSERT INTO public.steps VALUES (203, 14, 'quick', 0, 'done', '1.1.0', 'onnx-1.1.0', '[{"repro":"34183f295791fb8f126edf8b","action":"infer","target":{"kind":"wheel","identity":"onnx-1.1.0","ref":"1.1.0","label":"1.1.0"}}]', NULL, 1, 'host-20837-8db8', NULL, '2026-12-26 21:39:07.818905+00', NULL, '2026-12-26 21:38:07.818905+00', '2026-12-26 21:38:07.903924+00');
INSERT INTO public.steps VALUES (205, 14, 'quick', 0, 'done', '1.3.0', 'onnx-1.3.0', '[{"repro":"34183f295791fb8f126edf8b","action":"infer","target":{"kind":"wheel","identity":"onnx-1.3.0","ref":"1.3.0","label":"1.3.0"}}]', NULL, 1, 'host-20837-8db8', NULL, '2026-12-26 21:39:07.91093+00', NULL, '2026-12-26 21:38:07.91093+00', '2026-12-26 21:38:07.948021+00');
INSERT INTO public.steps VALUES (206, 14, 'quick', 0, 'done', '1.4.0', 'onnx-1.4.0', '[{"repro":"34183f295791fb8f126edf8b","action":"infer","target":{"kind":"wheel","identity":"onnx-1.4.0","ref":"1.4.0","label":"1.4.0"}}]', NULL, 1, 'host-20837-8db8', NULL, '2026-12-26 21:39:07.92453+00', NULL, '2026-12-26 21:38:07.92453+00', '2026-12-26 21:38:07.965385+00');
INSERT INTO public.steps VALUES (207, 14, 'quick', 0, 'done', '1.5.0', 'onnx-1.5.0', '[{"repro":"34183f295791fb8f126edf8b","action":"infer","target":{"kind":"wheel","identity":"onnx-1.5.0","ref":"1.5.0","label":"1.5.0"}}]', NULL, 1, 'host-20837-8db8', NULL, '2026-12-26 21:39:07.98526+00', NULL, '2026-12-26 21:38:07.98526+00', '2026-12-26 21:38:08.001973+00');
INSERT INTO public.steps VALUES (200, 14, 'quick', 0, 'done', 'ORT 1.20.1', 'onnxruntime-1.20.1', '[{"repro":"34183f295791fb8f126edf8b","action":"ort-load","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.20.1","ref":"1.20.1","label":"ORT 1.20.1"}},{"repro":"34183f295791fb8f126edf8b","action":"ort-run","target":{"kind":"runtime-wheel","identity":"onnxruntime-1.20.1","ref":"1.20.1","label":"ORT 1.20.1"}}]', NULL, 1, 'host-20837-8db8', NULL, '2026-12-26 21:39:07.473985+00', NULL, '2026-12-26 21:38:07.473985+00', '2026-12-26 21:38:07.561332+00');
INSERT INTO public.steps VALUES (199, 14, 'quick', 0, 'done', '1.5.0', 'onnx-1.5.0', '[{"repro":"34183f295791fb8f126edf8b","action":"check","target":{"kind":"wheel","identity":"onnx-1.5.0","ref":"1.5.0","label":"1.5.0"}},{"repro":"34183f295791fb8f126edf8b","action":"check-full","target":{"kind":"wheel","identity":"onnx-1.5.0","ref":"1.5.0","label":"1.5.0"}},{"repro":"34183f295791fb8f126edf8b","action":"infer-strict","target":{"kind":"wheel","identity":"onnx-1.5.0","ref":"1.5.0","label":"1.5.0"}},{"repro":"34183f295791fb8f126edf8b","action":"infer-data-prop","target":{"kind":"wheel","identity":"onnx-1.5.0","ref":"1.5.0","label":"1.5.0"}}]', NULL, 1, 'host-20837-8db8', NULL, '2026-12-26 21:39:07.580504+00', NULL, '2026-12-26 21:38:07.43996+00', '2026-12-26 21:38:07.621081+00');
INSERT INTO public.steps VALUES (208, 14, 'plan', 0, 'done', 'Plan', NULL, '[]', NULL, 1, 'host-20837-8db8', NULL, '2026-12-26 21:39:08.023171+00', NULL, '2026-12-26 21:38:08.023171+00', '2026-12-26 21:38:08.086368+00');
INSERT INTO public.steps VALUES (209, 14, 'build', 0, 'queued', 'ceb30acb2', 'cdb814c9383bbc9e4c139dc5', '[{"repro":"34183f295791fb8f126edf8b","action":"infer","target":{"kind":"build","identity":"cdb814c9383bbc9e4c139dc5","ref":"ceb30acb2fc0b1edbf602965da67f25c888b43a0","label":"ceb30acb2","flavour":"asan","scope":{"family":"infer","operators":["Relu"]}}}]', NULL, 0, 'host-20837-8db8', NULL, '2026-12-26 21:38:08.459314+00', NULL, '2026-12-26 21:38:08.137157+00', NULL);
INSERT INTO public.steps VALUES (204, 14, 'quick', 0, 'done', '1.2.0', 'onnx-1.2.0', '[{"repro":"34183f295791fb8f126edf8b","action":"infer","target":{"kind":"wheel","identity":"onnx-1.2.0","ref":"1.2.0","label":"1.2.0"}}]', NULL, 1, 'host-20837-8db8', NULL, '2026-12-26 21:39:07.866432+00', NULL, '2026-12-26 21:38:07.866432+00', '2026-12-26 21:38:07.893231+00');
INSERT INTO public.steps VALUES (210, 15, 'plan', 0, 'queued', 'Plan', NULL, '[]', NULL, 0, NULL, NULL, '2026-12-26 21:38:09.060173+00', NULL, NULL, NULL);
INSERT INTO public.steps VALUES (211, 16, 'plan', 0, 'cancelled', 'Plan', NULL, '[]', NULL, 0, NULL, NULL, '2026-12-26 21:38:09.492583+00', NULL, NULL, '2026-12-26 21:38:09.53234+00');


--
-- Data for Name: timers; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.timers VALUES ('tidy', '2026-12-26 21:46:27.435195+00', '{}');
INSERT INTO public.timers VALUES ('watch', '2026-12-26 22:36:27.458362+00', '{}');
INSERT INTO public.timers VALUES ('slack', '2026-12-26 21:36:57.330669+00', '{}');


--
-- Data for Name: tokens; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tokens VALUES (1, 'ci', '9b5eb401512f59c54127ca5b921717fcb1b2a355f7f3a75ea8421035a08849f7', 'read', '2026-12-26 21:38:11.518953+00', NULL);


--
-- Data for Name: uploads; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.uploads VALUES ('712fae847525753b24523b4f', '947c06c58d36a7b4ab78c74f', 'model.onnxtxt', '8530bcce4020c97b934c155aa51b0905b76d9c1d580917b5fd27b73ffe44cca2', 97, NULL, NULL, '2026-12-26 21:36:28.275627+00');
INSERT INTO public.uploads VALUES ('31b5147548754a885aacc697', '1fc7f5890ae3983a658a443c', 'late.onnxtxt', '45d418645201c869936f46224d9f73bf86dcd9110e126a791c2f2d30c461ae30', 95, NULL, NULL, '2026-12-26 21:36:46.0293+00');
INSERT INTO public.uploads VALUES ('309040facc72fa77c0e6abe5', '25de65bfe52fe7aa67092750', 'crashing.onnxtxt', '742f261123d9541730c96dd05683d093664c9818c8f691b71e71fe90f033c5cd', 289, NULL, NULL, '2026-12-26 21:36:57.856752+00');
INSERT INTO public.uploads VALUES ('d406ead5ee006d996ae86894', '34183f295791fb8f126edf8b', 'waiting.onnxtxt', '6ba18b1fa5d3bd655d97fbdd6ad9bf728d1bf3cb6f9c8c334cc8c3f6dd869626', 101, NULL, NULL, '2026-12-26 21:38:07.134279+00');
INSERT INTO public.uploads VALUES ('3db4abe899197584afe88fd4', '5d4afcdd26b6751336d02211', 'unplanned.onnxtxt', 'a0264f6f305c1d8dda6bbc4db60c96424650926fb0d02e4aa2a750c039cb1560', 105, NULL, NULL, '2026-12-26 21:38:09.030298+00');
INSERT INTO public.uploads VALUES ('00555e5ed44ae82db98b1b6d', 'f6fa1a094bf37f054686b5db', 'cancelled.onnxtxt', 'c07248992a67d92de4d36e42c059ead34a39e44b4e24468ba0fa9fbabcc35925', 105, NULL, NULL, '2026-12-26 21:38:09.461623+00');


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

SELECT pg_catalog.setval('public.events_id_seq', 256, true);


--
-- Name: findings_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.findings_id_seq', 4, true);


--
-- Name: job_runs_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.job_runs_id_seq', 240, true);


--
-- Name: jobs_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.jobs_id_seq', 16, true);


--
-- Name: notices_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.notices_id_seq', 3, true);


--
-- Name: repros_number_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.repros_number_seq', 10, true);


--
-- Name: steps_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.steps_id_seq', 211, true);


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
