use crate::studio::{BALL, FRAME, Studio, none_overlap, rect};
use catalog::{Facing, Joint, Mood, When};

const PLAIN: &str = r#"viewBox="-20 -20 40 40" data-plain="true""#;
const PUPPET: &str = r##"
    <g data-part="body"><rect id="block" x="-8" width="6" height="10" class="frog"/></g>
    <g data-part="head" data-pivot="1 -2" data-when="!blink"><use href="#block" x="10"/></g>"##;

fn furnished() -> Studio {
    let studio = Studio::new();
    studio.draw("city/people/puppet@front", PLAIN, PUPPET);
    studio.draw("city/people/puppet@side", FRAME, PUPPET);
    studio.draw("city/ball", FRAME, BALL);
    studio.draw("ui/panel", &format!(r#"{FRAME} data-slice="12""#), BALL);
    studio
}

#[test]
fn the_catalog_names_pictures_by_path_without_their_atlas() {
    let catalog = furnished().bake();
    assert!(catalog.pictures.keys().eq(["ball", "panel", "people/puppet"]));
    assert_eq!(catalog.atlases[catalog.pictures["panel"].atlas].name, "ui");
    assert!(catalog.palette.contains_key("leaf-dark") && !catalog.palette.contains_key("line-ink"));
}

#[test]
fn each_joint_of_each_view_is_a_trimmed_part() {
    let views = &furnished().bake().pictures["people/puppet"].views;
    assert!(views.iter().map(|view| view.facing).eq([Facing::Side, Facing::Front]));
    let [body, head] = &views[1].parts[..] else { panic!("not two parts") };
    assert_eq!(
        (body.joint, body.when, body.rect),
        (Joint::Body, When::Always, (-8.0, 0.0, 6.0, 10.0))
    );
    assert_eq!(
        (head.joint, head.when, head.pivot),
        (Joint::Head, When::NotIn(Mood::Blink), (1.0, -2.0))
    );
    assert_eq!(head.rect, (2.0, 0.0, 6.0, 10.0));
    assert_eq!((head.pixels.2, head.pixels.3), (12, 20));
}

#[test]
fn a_panel_is_not_trimmed() {
    let panel = &furnished().bake().pictures["panel"];
    assert_eq!(panel.slice, 12.0);
    assert_eq!(panel.views[0].parts[0].rect, panel.views[0].frame);
}

#[test]
fn parts_keep_eight_pixels_apart_on_the_grid() {
    let catalog = furnished().bake();
    let padded: Vec<_> = (catalog.pictures.values().filter(|picture| picture.atlas == 0))
        .flat_map(|picture| &picture.views)
        .flat_map(|view| &view.parts)
        .map(|part| rect(part.pixels.0, part.pixels.1, part.pixels.2 + 8, part.pixels.3 + 8))
        .collect();
    assert!(none_overlap(&padded));
    assert!(padded.iter().all(|part| part.x() % 8 == 0 && part.y() % 8 == 0));
}

#[test]
fn faint_and_clear_pixels_keep_the_full_colour() {
    let (part, atlas) =
        Studio::bake_one(PLAIN, r#"<rect width="9" height="9" class="cream" opacity=".5"/>"#);
    let inside = atlas.at_point(&part, 4.0, 4.0);
    assert!(inside[0] > 240 && inside[3].abs_diff(128) < 2);
    assert_eq!(atlas.at_point(&part, 12.0, 4.0), [inside[0], inside[1], inside[2], 0]);
}

#[test]
fn baking_elsewhere_gives_the_same_bytes() {
    let (first, second) = (furnished(), furnished());
    first.bake();
    second.bake();
    assert!(first.baked_files() == second.baked_files());
}

#[test]
fn an_atlas_goes_with_its_folder() {
    let studio = furnished();
    studio.bake();
    std::fs::remove_dir_all(studio.path("data/art/ui")).unwrap();
    studio.bake();
    assert!(studio.baked_files().keys().eq(["catalog.ron", "city.png", "ledger.ron"]));
}
