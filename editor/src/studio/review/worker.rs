//! Checking a city takes a while, so it is done on another thread, with the game's own loader.

use game::assets::{BadInput, Files};
use game::authoring::{Examiner, Finding, Sketch, Verdict};
use game::shell::Supplies;
use rules::Seed;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};

/// Counts the states of the open scene, so that an answer about an old one can be told from news.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revision(pub u64);

pub struct Job {
    pub revision: Revision,
    pub path: PathBuf,
    /// The scene as it stands in the editor.
    pub text: String,
    /// Whether any file has been saved since the last job.
    pub files_changed: bool,
    /// Set if the expert is to play it too.
    pub trial: Option<Seed>,
}

pub enum Answer {
    Survey(Sketch),
    Verdict(Verdict),
    /// The last answer to every job.
    Findings(Vec<Finding>),
}

pub struct Worker {
    pub jobs: Sender<Job>,
    pub answers: Receiver<(Revision, Answer)>,
}

impl Worker {
    pub fn start(files: Files) -> Self {
        let ((jobs, inbox), (outbox, answers)) = (mpsc::channel(), mpsc::channel());
        std::thread::spawn(move || {
            let mut next = inbox.recv().ok();
            while let Some(job) = next {
                next = serve(&files, job, &inbox, &outbox);
            }
        });
        Self { jobs, answers }
    }
}

/// Reads the project once, and does jobs until one comes that needs it read again.
fn serve(
    files: &Files,
    mut job: Job,
    inbox: &Receiver<Job>,
    outbox: &Sender<(Revision, Answer)>,
) -> Option<Job> {
    let supplies = Supplies::load(files.clone()).map(|(supplies, _)| supplies);
    let examiner = supplies.as_ref().map(Examiner::new);
    loop {
        let tell = |answer| drop(outbox.send((job.revision, answer)));
        let findings = examiner
            .as_ref()
            .map_err(|&error| error.clone())
            .and_then(|it| examine(it, &job, tell));
        tell(Answer::Findings(findings.unwrap_or_else(|error| vec![Finding::unreadable(error)])));
        job = inbox.recv().ok()?;
        if job.files_changed {
            return Some(job);
        }
    }
}

fn examine(
    examiner: &Examiner,
    job: &Job,
    tell: impl Fn(Answer),
) -> Result<Vec<Finding>, BadInput> {
    examiner.suppose(&job.path, job.text.as_bytes())?;
    tell(Answer::Survey(examiner.survey(&job.path)?));
    if let Some(seed) = job.trial {
        let refusal = |error: BadInput| Verdict { summary: error.cause, ..Verdict::default() };
        tell(Answer::Verdict(examiner.trial(&job.path, seed).unwrap_or_else(refusal)));
    }
    examiner.findings(&job.path)
}
