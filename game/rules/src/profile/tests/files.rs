use super::*;

fn complaint(text: &str) -> String {
    Save::from_ron(text.as_bytes()).unwrap_err().to_string()
}

#[test]
fn settings_are_brought_into_range() {
    let save = load(&file_with(
        "audio: {ME: (master: NaN, music: -3, effects: inf)}, accessibility: {ME: (camera_sensitivity: 0.1)}",
    ));
    assert_eq!(save.volumes(&id(1)), Volumes { master: 0.8, music: 0.0, effects: 1.0 });
    assert_eq!(save.accessibility(&id(1)).camera_sensitivity, 0.5);
}

#[test]
fn ids_are_sorted_and_made_unique() {
    let save = load(&file_with(r#"discoveries: {ME: ["watchdog", "lobby_lamp", "watchdog"]}"#));
    let found: Vec<_> = save.discoveries(&id(1)).map(EntryId::as_str).collect();
    assert_eq!(found, ["lobby_lamp", "watchdog"]);
}

#[test]
fn what_a_later_game_added_counts_for_nothing_and_is_saved_again() {
    let records = r#"{"x": (rank: Captain, last: [Some(1.50), None])}"#;
    let save = load(&file_with(&format!(
        "story_clues: {{ME: [\"tenth_clue\"]}}, scores: {{\"gone\": 7}}, regatta: {records} // note\n, r#odd-name: 1"
    )));
    assert_eq!(save.clues(&id(1)).count(), 0);
    let text = save.to_ron().unwrap();
    for kept in ["tenth_clue", r#""gone": 7"#, &format!("regatta: {records},")] {
        assert!(text.contains(kept), "{kept} is missing from {text}");
    }
    assert_eq!(load(&text), save);
}

#[test]
fn what_could_not_be_saved_again_is_refused_by_name() {
    assert!(complaint(&file_with("audio: {ME: (musik: 0.2)}")).contains("musik"));
    assert!(
        complaint(r#"(meta: (version: 3), profiles: {"a": "A", "a": "B"})"#).contains("the id a")
    );
    assert!(complaint("(profiles: {})").contains("meta"));
    assert!(complaint("(meta: (version: 0))").contains("line 1"));
}

#[test]
fn a_newer_file_is_known_whatever_its_shape() {
    let newer = b"(profiles: [Frog(1)], meta: (cloud: false, version: 4))";
    assert_eq!(Save::from_ron(newer), Err(LoadError::Newer(4)));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_save_reads_back_the_same(save in any_save()) {
        prop_assert_eq!(load(&save.to_ron().unwrap()), save);
    }
}
