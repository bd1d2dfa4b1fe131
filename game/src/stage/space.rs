//! The one place that converts between a scene's coordinates and the game's.
//!
//! The game has +x east and +y south. Fyrox's 2D view has +X to the left and +Y up, and its
//! gizmos suit things about one unit wide. So a scene is the game turned half round, at a
//! hundredth of the size. Angles are the same in both: clockwise, as seen in the editor.

use fyrox::core::algebra::{Matrix4, UnitQuaternion, Vector3};
use fyrox::scene::base::Base;
use rules::Vec2;
use std::f32::consts::PI;

pub const GAME_UNITS_PER_SCENE_UNIT: f32 = 100.0;

pub fn to_scene(point: Vec2) -> Vector3<f32> {
    Vector3::new(-point.x, -point.y, 0.0) / GAME_UNITS_PER_SCENE_UNIT
}

pub fn to_game(point: Vector3<f32>) -> Vec2 {
    Vec2::new(-point.x, -point.y) * GAME_UNITS_PER_SCENE_UNIT
}

pub fn rotation(turn: f32) -> UnitQuaternion<f32> {
    UnitQuaternion::from_axis_angle(&Vector3::z_axis(), turn)
}

/// Where a node is, in the game's units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub at: Vec2,
    /// Radians clockwise. A node that is not turned faces south, toward the viewer.
    pub turn: f32,
    /// Scale along the node's own width and depth.
    pub scale: Vec2,
    pub height_scale: f32,
}

impl Place {
    pub fn of(node: &Base) -> Self {
        Self::from_matrix(&node.global_transform())
    }

    /// The place as the rules get it. Rounding takes out the noise of the conversion, so that a
    /// node put at 180 is at 180, and saving a scene again does not change its level.
    pub fn settled(node: &Base) -> Self {
        let place = Self::of(node);
        let round = |value: f32, steps: f32| (value * steps).round() / steps + 0.0;
        Self {
            at: Vec2::new(round(place.at.x, 16.0), round(place.at.y, 16.0)),
            turn: round(place.turn.to_degrees(), 16.0).to_radians(),
            scale: Vec2::new(round(place.scale.x, 1000.0), round(place.scale.y, 1000.0)),
            ..place
        }
    }

    pub fn from_matrix(matrix: &Matrix4<f32>) -> Self {
        let axis = |index: usize| matrix.fixed_view::<3, 1>(0, index).into_owned();
        Self {
            at: to_game(axis(3)),
            turn: Vec2::new(axis(0).y, -axis(0).x).heading(),
            scale: Vec2::new(axis(0).norm(), axis(1).norm()),
            height_scale: axis(2).norm(),
        }
    }

    /// The heading that the node's front looks along.
    pub fn facing(&self) -> f32 {
        self.turn + PI
    }

    /// A point given in the node's own frame.
    pub fn point(&self, local: Vec2) -> Vec2 {
        self.at + Vec2::new(local.x * self.scale.x, local.y * self.scale.y).rotated(self.turn)
    }
}

/// The local position that puts a node at a point of the world, under a parent with this transform.
pub fn position_under(parent: &Matrix4<f32>, at: Vec2) -> Vector3<f32> {
    let inverse = parent.try_inverse().unwrap_or_else(Matrix4::identity);
    inverse.transform_point(&to_scene(at).into()).coords
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn east_is_to_the_right_in_the_editor_and_south_is_down() {
        let point = to_scene(Vec2::new(100.0, 200.0));
        assert_eq!((point.x, point.y), (-1.0, -2.0));
    }

    #[test]
    fn a_turned_parent_carries_a_point_the_same_way_in_both_spaces() {
        let local = Vec2::new(120.0, -30.0);
        let matrix = Matrix4::new_translation(&to_scene(Vec2::new(5.0, 9.0)))
            * rotation(0.7).to_homogeneous();
        let by_scene = to_game(matrix.transform_point(&to_scene(local).into()).coords);
        assert!(Place::from_matrix(&matrix).point(local).distance(by_scene) < 0.01);
    }
}
