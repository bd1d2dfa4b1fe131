use crate::studio::{FRAME, Studio};
use std::collections::BTreeSet;

const TILE: &str = r#"viewBox="0 0 50 30" data-tile="true""#;
const STRIPE: &str = r#"
    <rect x="-9" y="-9" width="70" height="50" class="lawn"/>
    <rect x="-9" y="10" width="70" height="9" class="ink paper"/>"#;

#[test]
fn a_tile_wraps_into_its_border() {
    let (part, atlas) = Studio::bake_one(TILE, STRIPE);
    let (left, top, width, height) = part.pixels;
    assert_eq!((width, height), (100, 60));
    for y in top - 8..top + height + 8 {
        for x in left - 8..left + width + 8 {
            let inside = (left + (x + width - left) % width, top + (y + height - top) % height);
            assert_eq!(atlas.at(x, y), atlas.at(inside.0, inside.1));
            assert_eq!(atlas.at(x, y)[3], 255);
        }
    }
}

#[test]
fn a_tile_changes_no_more_at_its_seam_than_inside() {
    let (part, atlas) = Studio::bake_one(TILE, STRIPE);
    let (left, top, width, height) = part.pixels;
    let step = |x: u32| -> u32 {
        (top..top + height)
            .map(|y| u32::from(atlas.at(x, y)[1].abs_diff(atlas.at(x - 1, y)[1])))
            .sum()
    };
    assert!(step(left) <= (left + 1..left + width).map(step).max().unwrap());
}

#[test]
fn grain_is_faint_and_absent_from_plain_pictures() {
    let spread = |attributes: &str| {
        let (part, atlas) = Studio::bake_one(attributes, r#"<circle r="18" class="lawn"/>"#);
        let greens: BTreeSet<_> =
            (-15..15).map(|x| atlas.at_point(&part, x as f32, 0.0)[1]).collect();
        greens.last().unwrap() - greens.first().unwrap()
    };
    assert!((4..26).contains(&spread(FRAME)));
    assert_eq!(spread(&format!(r#"{FRAME} data-plain="true""#)), 0);
}

#[test]
fn a_straight_edge_wobbles_by_less_than_a_unit() {
    let (part, atlas) =
        Studio::bake_one(FRAME, r#"<rect x="-19" width="38" height="9" class="ink"/>"#);
    let alphas =
        |y| (-17..17).map(|x| atlas.at_point(&part, x as f32, y)[3]).collect::<BTreeSet<_>>();
    assert!(part.rect.1 >= -1.0);
    assert!(alphas(0.0).len() > 3);
    assert_eq!(alphas(1.0), BTreeSet::from([255]));
}

#[test]
fn a_level_line_keeps_its_stroke_and_casts_a_dark_shadow() {
    let line = r#"<path d="M-9 0H9" stroke-width="4" class="line-cream card"/>"#;
    let (part, atlas) = Studio::bake_one(FRAME, line);
    assert_eq!(atlas.at_point(&part, 0.0, -1.0)[3], 255);
    let [red, _, _, alpha] = atlas.at_point(&part, 0.0, 3.0);
    assert!(red < 90 && alpha > 30);
}

#[test]
fn the_frame_crops_paint_but_not_shadows() {
    let bottom = |radius: u32| {
        let (part, _) =
            Studio::bake_one(FRAME, &format!(r#"<circle r="{radius}" class="rose card"/>"#));
        part.rect.1 + part.rect.3
    };
    assert!(bottom(20) > 24.0);
    assert_eq!(bottom(25), 20.0);
}

#[test]
fn a_gradient_takes_its_colours_from_classes() {
    let body = r#"<linearGradient id="glow"><stop class="cream"/><stop offset="1" class="butter"/></linearGradient>
        <circle r="10" fill="url(#glow)"/>"#;
    let (part, atlas) = Studio::bake_one(FRAME, body);
    assert!(atlas.at_point(&part, 0.0, 0.0)[0] > 230);
}
