use crate::studio::{BALL, FRAME, Studio};

#[test]
fn a_sheet_reads_only_the_files_it_is_given() {
    let studio = Studio::new();
    studio.draw("city/toys/ball", FRAME, BALL);
    studio.draw("city/toys/marble", FRAME, BALL);
    studio.draw("city/unfinished", FRAME, "<g>");
    let outcome = studio.run(&["sheet", "toys.png", "data/art/city/toys"]);
    assert_eq!((outcome.status, outcome.words.trim()), (Some(0), "row 1: ball, marble"));
}

#[test]
fn a_sheet_shows_the_parts_of_its_moods() {
    let studio = Studio::new();
    studio.draw("city/eye", FRAME, &format!(r#"<g data-part="head" data-when="blink">{BALL}</g>"#));
    let is_blank = |moods| {
        studio.run(&["sheet", "eye.png", "data/art/city", "--mood", moods]);
        studio.image("eye.png").pixels.windows(2).all(|pair| pair[0] == pair[1])
    };
    assert!(is_blank("leap"));
    assert!(!is_blank("leap,blink"));
}

#[test]
fn bad_sheet_arguments_are_refused() {
    let studio = Studio::new();
    studio.draw("city/ball", FRAME, BALL);
    let ball = "data/art/city/ball.svg";
    for arguments in [
        &["sheet", ball, ball][..],
        &["sheet", "out.png", "missing.svg"],
        &["sheet", "out.png", ball, "--on", "puce"],
        &["sheet", "out.png", ball, "--scale", "NaN"],
        &["sheet", "out.png", ball, "--mood", "sad"],
    ] {
        assert_eq!(studio.run(arguments).status, Some(2), "{arguments:?}");
    }
}
