use rules::{Rect, Vec2};

/// Layout by cutting: each call takes a strip off one side of a rectangle, and leaves the rest.
pub trait Cut: Sized {
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn inset(self, across: f32, down: f32) -> Rect;
    /// A rectangle of this size in the middle, or all of this one if it is smaller.
    fn middle(self, width: f32, height: f32) -> Rect;
    fn moved(self, across: f32, down: f32) -> Rect;
    /// Equal columns with a gap between them.
    fn columns<const N: usize>(self, gap: f32) -> [Rect; N];
}

impl Cut for Rect {
    fn cut_left(&mut self, width: f32) -> Rect {
        let whole = *self;
        self.min.x = (self.min.x + width).min(self.max.x);
        Rect { max: Vec2::new(self.min.x, whole.max.y), ..whole }
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        let whole = *self;
        self.max.x = (self.max.x - width).max(self.min.x);
        Rect { min: Vec2::new(self.max.x, whole.min.y), ..whole }
    }

    fn cut_top(&mut self, height: f32) -> Rect {
        let whole = *self;
        self.min.y = (self.min.y + height).min(self.max.y);
        Rect { max: Vec2::new(whole.max.x, self.min.y), ..whole }
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        let whole = *self;
        self.max.y = (self.max.y - height).max(self.min.y);
        Rect { min: Vec2::new(whole.min.x, self.max.y), ..whole }
    }

    fn inset(self, across: f32, down: f32) -> Rect {
        let size = self.size() - Vec2::new(across, down) * 2.0;
        Rect::from_centre(self.centre(), size.max(Vec2::ZERO))
    }

    fn middle(self, width: f32, height: f32) -> Rect {
        Rect::from_centre(self.centre(), Vec2::new(width, height).min(self.size()))
    }

    fn moved(self, across: f32, down: f32) -> Rect {
        let step = Vec2::new(across, down);
        Rect { min: self.min + step, max: self.max + step }
    }

    fn columns<const N: usize>(mut self, gap: f32) -> [Rect; N] {
        let width = (self.size().x - gap * (N - 1) as f32) / N as f32;
        std::array::from_fn(|_| {
            let column = self.cut_left(width);
            self.cut_left(gap);
            column
        })
    }
}
