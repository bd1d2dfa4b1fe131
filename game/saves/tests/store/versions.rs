//! Healthy saves of every version.

use crate::*;
use rules::profile::*;
use serde_json::json;

#[test]
fn version_1_opens_whole_and_gains_what_it_implies() {
    let store = Sandbox::with_save(VERSION_1).open();
    let (save, zoe, sakura) = (store.save(), nth_id(&store, 0), nth_id(&store, 1));
    assert_eq!(names(&store), ["Zoë", "さくら🐸", "<b>Max</b> & [i]co"]);
    assert_eq!(
        [save.best_score(&zoe), save.best_score(&sakura), save.device_best()],
        [2740, 312, 2740]
    );
    assert!(save.tutorial_done(&zoe) && !save.tutorial_done(&nth_id(&store, 2)));
    assert_eq!(save.discoveries(&zoe).count(), 12);
    assert_eq!(save.volumes(&zoe), Volumes { master: 0.6, music: 0.0, effects: 1.0 });
    let settings = Accessibility { reduce_motion: true, larger_text: true, ..Default::default() };
    assert_eq!(save.accessibility(&sakura), settings);
    assert!(
        save.achievements(&zoe).iter().eq([Achievement::CityGourmet, Achievement::BuildingBanquet])
    );
    assert!(save.clues(&zoe).iter().eq([Clue::OdditiesLabel, Clue::GiantShadow]));
    assert!(save.milestones().iter().eq([Milestone::IpadFeast]));
}

#[test]
fn version_2_opens_whole_and_gains_what_it_implies() {
    let store = Sandbox::with_save(VERSION_2).open();
    let (save, layla) = (store.save(), nth_id(&store, 0));
    assert_eq!(names(&store), ["ليلى", "Даня \"Жаба\""]);
    assert_eq!([save.best_score(&layla), save.device_best()], [1485, 1920]);
    assert_eq!(
        save.accessibility(&layla),
        Accessibility { larger_text: true, ..Default::default() }
    );
    assert!(save.powers(&layla).iter().eq([Power::Flight, Power::Camouflage]));
    assert_eq!([save.clues(&layla).count(), save.achievements(&layla).count()], [6, 5]);
    assert!(save.secrets(&layla).has(Secret::StarfallPath));
}

#[test]
fn version_3_pins_every_id_and_the_layout() {
    let store = Sandbox::with_save(VERSION_3).open();
    let (save, priya) = (store.save(), nth_id(&store, 0));
    assert_eq!(names(&store), ["प्रिया 👩‍👩‍👧", "{민준} %s &amp;"]);
    assert_eq!(save.current(), save.profiles().last());
    assert!(EntryId::guide().all(|entry| save.has_discovered(&priya, &entry)));
    assert_eq!([save.achievements(&priya).count(), save.milestones().count()], [12, 3]);
    assert_eq!(
        [save.clues(&priya).count(), save.powers(&priya).count(), save.secrets(&priya).count()],
        [9, 5, 1]
    );
    assert!(save.to_ron().unwrap().lines().eq(VERSION_3.lines()));
}

#[test]
fn an_old_save_is_backed_up_once_and_then_rewritten() {
    for (old, backup) in
        [(VERSION_1, "save.migration-v1-to-v2.2"), (VERSION_2, "save.migration-v2-to-v3.2")]
    {
        let sandbox = Sandbox::with_save(old);
        let store = sandbox.open();
        assert_eq!(store.warnings(), []);
        let migrated = Loaded { save: store.save().clone(), version: 3 };
        assert_eq!(Save::from_ron(&sandbox.read("save.ron")), Ok(migrated));

        // As if the game had died between the backup and the rewrite.
        sandbox.write("save.ron", old);
        sandbox.open();
        assert_eq!(sandbox.only(backup), old.as_bytes());
    }
}

#[test]
fn windows_line_ends_and_a_byte_order_mark_change_nothing() {
    for text in [VERSION_1, VERSION_2, VERSION_3] {
        let resaved = format!("\u{feff}{}", Vec::from_iter(text.lines()).join("\r\n"));
        let (plain, resaved) = (Sandbox::with_save(text), Sandbox::with_save(resaved));
        assert_eq!(resaved.open().save(), plain.open().save());
    }
}

#[test]
fn looking_writes_nothing() {
    for sandbox in [Sandbox::empty(), Sandbox::with_save(VERSION_3)] {
        let before = sandbox.files("");
        assert_eq!(sandbox.open().warnings(), []);
        assert_eq!(Store::open(sandbox.path().join("not/made")).warnings(), []);
        assert_eq!(sandbox.files(""), before);
    }
}

#[test]
fn the_report_has_the_sections_and_the_warnings() {
    let sandbox = Sandbox::with_save("(meta: (version: 9))");
    sandbox.write("save.last-good.ron", VERSION_3);
    let text = serde_json::to_string(&sandbox.open().report()).unwrap();
    let report: serde_json::Value = serde_json::from_str(&text).unwrap();
    assert_eq!(report.as_object().unwrap().len(), 14);
    assert_eq!(report["meta"], json!({"version": 3}));
    assert_eq!(
        report["audio"]["d2f61c08b5a7e394"],
        json!({"master": 0.8, "music": 0.45, "effects": 0.8})
    );
    assert_eq!(report["warnings"][0]["kind"], "restored");
    assert_eq!(report["warnings"][1]["kind"], "newer");
}
