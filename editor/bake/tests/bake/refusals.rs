use crate::studio::{BALL, FRAME, Studio, svg};

fn assert_refused(studio: &Studio, expected: &[(impl AsRef<str>, &str)]) {
    let outcome = studio.run(&[]);
    assert_eq!(outcome.status, Some(2), "{}", outcome.words);
    for (file, cause) in expected {
        let file = file.as_ref();
        let is_named =
            outcome.words.lines().any(|line| line.contains(file) && line.contains(cause));
        assert!(is_named, "no \"{cause}\" for {file} in:\n{}", outcome.words);
    }
}

#[test]
fn every_fault_is_named_in_one_run() {
    let body = |body: &str| svg(FRAME, body);
    let root = |attributes: &str| svg(&format!("{FRAME} {attributes}"), BALL);
    let group = |attributes: &str| format!("<g {attributes}>{BALL}</g>");
    let cases = [
        (body("<g>"), "broken XML"),
        (String::new(), "broken XML"),
        ("<html/>".to_owned(), "the root must be <svg"),
        (svg("", BALL), "no viewBox"),
        (svg(r#"viewBox="0 0 NaN 4""#, BALL), "not 4 numbers"),
        (svg(r#"viewBox="0 0 -4 4""#, BALL), "at least 1"),
        (root(r#"width="80""#), "remove width"),
        (root(r#"data-density="0""#), "above 0"),
        (root(r#"data-density="0.001""#), "no pixels"),
        (root(r#"data-density="1e9""#), "over 4096"),
        (root(r#"data-slice="20""#), "no middle"),
        (root(r#"data-tile="yes""#), "true or false"),
        (root(r#"data-tile="true" data-slice="4""#), "not both"),
        (body(&group(r#"fill="red""#)), "line 2: written colour"),
        (body(&group(r#"stroke="white""#)), "written colour"),
        (body(&group(r#"style="opacity:1; fill: #123""#)), "written colour"),
        (body(r##"<stop stop-color="#123"/>"##), "written colour"),
        (body(&group(r#"class="frog puce""#)), "unknown class \"puce\""),
        (body(&group(r#"data-part="elbow""#)), "unknown part"),
        (body(&group(r#"data-part="head" data-when="!sad""#)), "unknown mood"),
        (body(&group(r#"data-part="head" data-pivot="3""#)), "not 2 numbers"),
        (body(&group(r#"data-when="blink""#)), "only a child of the root"),
        (body(&(group(r#"data-part="head""#) + BALL)), "loose shape"),
        (body("<text>Hello</text>"), "<text>"),
        (body("<image/>"), "<image>"),
        (body("<style/>"), "<style>"),
        (body(r##"<use href="#nothing"/>"##), "not in this file"),
        (body(""), "empty"),
        (body(r#"<circle cx="90" r="5" class="frog"/>"#), "empty"),
    ];
    let studio = Studio::new();
    let mut expected = Vec::new();
    for (index, (text, cause)) in cases.iter().enumerate() {
        let file = format!("case-{index}.svg");
        studio.write(&format!("city/{file}"), text);
        expected.push((file, *cause));
    }
    assert_refused(&studio, &expected);
}

#[test]
fn bad_names_are_refused() {
    let studio = Studio::new();
    for name in ["stray", "city/ball", "ui/ball", "city/cat@above", "city/dog", "city/dog@side"] {
        studio.draw(name, FRAME, BALL);
    }
    let expected = [
        ("stray.svg", "no atlas"),
        ("ball.svg", "duplicate name"),
        ("cat@above.svg", "unknown view"),
        ("dog@side.svg", "duplicate name"),
    ];
    assert_refused(&studio, &expected);
}

#[test]
fn a_broken_palette_is_refused() {
    let studio = Studio::new();
    studio.write("palette.css", ".frog { fill: green; }");
    assert_refused(&studio, &[("palette.css", ".frog")]);
}

#[test]
fn an_overfull_atlas_names_its_biggest_pictures() {
    let studio = Studio::new();
    let frame = r#"viewBox="0 0 2048 8" data-plain="true""#;
    studio.draw("city/street", frame, r#"<rect width="2048" height="8" class="slate"/>"#);
    assert_refused(&studio, &[("city", "The biggest are street")]);
}

#[test]
fn masks_may_be_black_and_white_and_sit_beside_joints() {
    let body = r##"<mask id="hole"><circle r="9" fill="white"/><circle r="4" fill="#000"/></mask>
        <g data-part="wheel" mask="url(#hole)"><circle r="9" class="ink"/></g>"##;
    let (part, atlas) = Studio::bake_one(FRAME, body);
    assert_eq!(atlas.at_point(&part, 0.0, 0.0)[3], 0);
}

#[test]
fn a_fault_leaves_the_old_atlases_alone() {
    let studio = Studio::new();
    studio.draw("city/ball", FRAME, BALL);
    studio.bake();
    let before = studio.baked_files();
    studio.draw("city/another", FRAME, BALL);
    studio.draw("ui/broken", FRAME, "<g>");
    assert_refused(&studio, &[("broken.svg", "broken XML")]);
    assert!(studio.baked_files() == before);
}
