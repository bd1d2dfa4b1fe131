//! A damaged file loads, or is kept aside with a reason. The ignored test is long.

use crate::mutants::*;
use crate::*;
use rules::loosejaw::{Options, Points};
use rules::profile::Save;
use saves::ResumeSlot;

fn saves(effort: Effort) {
    for text in [VERSION_1, VERSION_2, VERSION_3] {
        let loaded = try_mutants(text, effort, |bytes| {
            let save = Save::from_ron(bytes).map_err(|error| error.to_string())?.save;
            assert_eq!(Save::from_ron(save.to_ron().unwrap().as_bytes()).unwrap().save, save);
            Ok(())
        });
        assert!(loaded > 0);
    }
}

/// Whatever the file holds, play goes on and can be saved.
fn folders(effort: Effort) {
    try_mutants(VERSION_3, effort, |bytes| {
        let sandbox = Sandbox::with_save(bytes);
        let mut store = sandbox.open();
        let id = join(&mut store, "Newcomer");
        store.change(Change::Score(id, 10)).unwrap();
        assert!(store.flush());
        let Some(warning) = store.warnings().first() else { return Ok(()) };
        assert!(sandbox.files("save.").values().any(|kept| kept == bytes));
        Err(warning.to_string())
    });
}

type Game = (String, Vec<(f32, u32)>, Options, Points, rules::Random);

fn game() -> Game {
    let random = rules::Seed(1).stream(rules::Stream::Play);
    ("city".into(), vec![(0.1, 7), (-2.5, 900)], Options::default(), Points(120), random)
}

/// A folder with a game in progress, its slot, its file's name and that file's text.
fn kept() -> (Sandbox, ResumeSlot, String, String) {
    let sandbox = Sandbox::with_save(VERSION_3);
    let slot = ResumeSlot::new(&nth_id(&sandbox.open(), 0), "city");
    sandbox.open().keep_resume(&slot, game()).unwrap();
    let (file, bytes) = sandbox.files("resume").pop_first().unwrap();
    (sandbox, slot, file, String::from_utf8(bytes).unwrap())
}

fn resumes(effort: Effort) {
    let (sandbox, slot, file, text) = kept();
    let mut store = sandbox.open();
    try_mutants(&text.replace(',', ",\n"), effort, |bytes| {
        sandbox.write(&file, bytes);
        assert_eq!(store.resume(&slot).map_err(|error| error.to_string())?, Some(game()));
        Ok(())
    });
}

#[test]
fn a_mutant_save_is_refused_or_saves_again() {
    saves(Effort::Quick(300));
    folders(Effort::Quick(30));
}

#[test]
fn a_mutant_resume_file_never_gives_another_game() {
    resumes(Effort::Quick(100));
}

#[test]
#[ignore = "./dev soak runs it"]
fn every_mutant_is_refused_or_harmless() {
    saves(Effort::Long(20_000));
    folders(Effort::Quick(1000));
    resumes(Effort::Long(1000));
}

#[test]
fn an_edited_resume_file_is_used_only_without_its_checksum() {
    let (sandbox, slot, file, text) = kept();
    let edited = text.replace("\"city\"", "\"town\"");
    sandbox.write(&file, &edited);
    let error = sandbox.open().resume::<Game>(&slot).unwrap_err().to_string();
    assert!(error.contains(&file) && error.contains("remove its `checksum`"), "{error}");

    let game = edited.split_once("game:").unwrap().1;
    sandbox.write(&file, format!("(meta:(version:1),game:{game}"));
    assert_eq!(sandbox.open().resume::<Game>(&slot).unwrap().unwrap().0, "town");
}
