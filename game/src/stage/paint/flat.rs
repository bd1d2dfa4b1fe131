//! Pictures laid straight on the screen.

use crate::stage::{Art, Mesh, Moods};
use fyrox::core::color::Color;
use rules::{Rect, Vec2};

/// Paints a picture at rest, as large as fits in `area`, turned about its middle.
pub fn paint_picture(mesh: &mut Mesh, art: &Art, name: &str, area: Rect, tilt: f32, tint: Color) {
    let Some(picture) = art.picture(name) else { return };
    let side_on = picture.views.iter().find(|view| view.facing == catalog::Facing::Side);
    let view = side_on.unwrap_or(&picture.views[0]);
    let (x, y, width, height) = view.frame;
    let room = area.max - area.min;
    let scale = (room.x / width).min(room.y / height);
    let middle = Vec2::new(x + width / 2.0, y + height / 2.0);
    for part in view.parts.iter().filter(|part| Moods::default().show(part.when)) {
        let sprite = art.part(picture, part);
        let min = Vec2::new(part.rect.0, part.rect.1) - middle;
        let pixels = Rect { min, max: min + sprite.size }
            .corners()
            .map(|corner| area.min + room * 0.5 + corner.rotated(tilt) * scale);
        mesh.push(&sprite, pixels, sprite.uv.corners(), [tint; 4]);
    }
}

/// Stretches a panel over `area`, keeping its corners at `scale` pixels to a unit.
pub fn paint_panel(mesh: &mut Mesh, art: &Art, name: &str, area: Rect, scale: f32, tint: Color) {
    let (Some(picture), Some(sprite)) = (art.picture(name), art.sprite(name)) else { return };
    let room = area.max - area.min;
    let corner = (picture.slice * scale).min(room.x / 2.0).min(room.y / 2.0);
    let cuts = |from: f32, to: f32, units: f32| {
        let share = picture.slice / units;
        [(from, 0.0), (from + corner, share), (to - corner, 1.0 - share), (to, 1.0)]
    };
    let columns = cuts(area.min.x, area.max.x, sprite.size.x);
    let rows = cuts(area.min.y, area.max.y, sprite.size.y);
    for row in rows.windows(2).filter(|row| row[1].0 > row[0].0) {
        for column in columns.windows(2).filter(|column| column[1].0 > column[0].0) {
            let [min, max] = [0, 1].map(|end| Vec2::new(column[end].0, row[end].0));
            let [uv_min, uv_max] = [0, 1].map(|end| sprite.at(column[end].1, row[end].1));
            let uvs = Rect { min: uv_min, max: uv_max }.corners();
            mesh.push(&sprite, Rect { min, max }.corners(), uvs, [tint; 4]);
        }
    }
}
