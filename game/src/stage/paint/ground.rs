use super::sheet::Sheet;
use super::{Painter, Pose};
use crate::stage::Projection;
use crate::stage::mesh::faded;
use crate::stage::nodes::{Ground, vec2};
use fyrox::core::color::Color;
use rules::{Rect, Vec2};

impl<P: Projection> Painter<'_, P> {
    pub fn ground(&mut self, ground: &Ground, pose: &Pose) {
        let sheet = Sheet::on_ground(outline(ground, pose, 0.0));
        self.cover(&sheet, &ground.picture, faded(*ground.tint, pose.act.opacity));
    }

    /// The strip round a ground, mitred at the corners, with its top edge inward.
    pub fn border(&mut self, ground: &Ground, pose: &Pose) {
        let Some(strip) = self.art.sprite(&ground.border) else { return };
        let (inner, outer) = (outline(ground, pose, 0.0), outline(ground, pose, strip.size.y));
        for (from, to) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
            let side = Sheet::on_ground([inner[to], inner[from], outer[from], outer[to]]);
            self.cover(&side, &ground.border, faded(*ground.tint, pose.act.opacity));
        }
    }

    /// A round or oval picture that lies on the ground.
    pub fn disc(&mut self, picture: &str, at: Vec2, half: Vec2, turn: f32, tint: Color) {
        let square =
            Rect { min: -half, max: half }.corners().map(|corner| at + corner.rotated(turn));
        self.cover(&Sheet::on_ground(square), picture, tint);
    }
}

fn outline(ground: &Ground, pose: &Pose, margin: f32) -> [Vec2; 4] {
    let scale = pose.place.scale;
    let half = vec2(*ground.size) * 0.5 + Vec2::new(margin / scale.x, margin / scale.y);
    Rect { min: -half, max: half }.corners().map(|corner| pose.place.point(corner))
}
