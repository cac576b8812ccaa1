//! Sprites, and the ones that the desktop itself draws with.

#[allow(missing_docs, reason = "each is drawn where it is named")]
pub mod system;
#[allow(missing_docs, reason = "each is drawn where it is named")]
pub mod tools;

use coverdisk_sdk::{Point, Rect, Sprite, blitter::Canvas};

/// A sprite and the shape of its pixels.
#[derive(Clone, Copy, Debug)]
pub struct Art {
    sprite: Sprite<'static>,
    pixel_height: i32,
}

impl Art {
    /// A picture with square pixels.
    pub const fn square(sprite: Sprite<'static>) -> Art {
        Art { sprite, pixel_height: 1 }
    }

    /// A picture whose rows are each shown twice.
    pub const fn tall(sprite: Sprite<'static>) -> Art {
        Art { sprite, pixel_height: 2 }
    }

    /// Its width and height on the screen.
    pub const fn size(self) -> Point {
        Point::new(self.sprite.width, self.sprite.height() * self.pixel_height)
    }

    /// The pixels that it covers when drawn around `centre`.
    pub const fn area(self, centre: Point) -> Rect {
        let size = self.size();
        Rect::new(centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y)
    }

    /// Draws it around `centre`.
    pub fn draw(self, canvas: Canvas, centre: Point) {
        canvas.scaled_sprite(&self.sprite, self.area(centre).origin(), Point::new(1, self.pixel_height));
    }
}

/// Comparing addresses is quick, and at worst has a picture repainted with its twin.
impl PartialEq for Art {
    fn eq(&self, other: &Art) -> bool {
        core::ptr::eq(self.sprite.pixels, other.sprite.pixels)
    }
}
