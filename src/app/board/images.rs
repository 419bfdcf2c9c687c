//! The sprites' images, drawn afresh for each size of square so that one texel is one pixel.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use crate::{
    app::{
        board_id::BoardId,
        frame::Phase,
        view::{BoardPlacements, Host, Preferences},
    },
    draw::{Palette, SquareSymbol, Theme, ray_and_frame_width, symbol_pixels},
    text::Named,
};

/// The largest side of an image, in pixels. Larger squares get a scaled image, which keeps a resize quick.
const MAX_IMAGE_SIDE: u32 = 512;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SpriteImages>().add_systems(Update, redraw_images.in_set(Phase::Scenes));
}

/// The images that all boards share. Bevy marks the resource as changed when the theme or the size of a square changes.
#[derive(Resource)]
pub(super) struct SpriteImages {
    symbol_images: Vec<Handle<Image>>,
    /// The cross-section of a stroke, such as an attack's ray. Its transparent edges smooth a slanting stroke without
    /// multisampling.
    pub thick_stroke_image: Handle<Image>,
    /// The cross-section of a stroke that is one pixel wide.
    pub thin_stroke_image: Handle<Image>,
    theme: Theme,
    square_side: u32,
}

impl FromWorld for SpriteImages {
    fn from_world(world: &mut World) -> Self {
        let images = world.resource::<Assets<Image>>();
        let symbol_images = SquareSymbol::ALL.iter().map(|_| images.reserve_handle()).collect();
        Self {
            symbol_images,
            thick_stroke_image: images.reserve_handle(),
            thin_stroke_image: images.reserve_handle(),
            theme: Theme::Dark,
            square_side: 0,
        }
    }
}

impl SpriteImages {
    pub(crate) fn palette(&self) -> &'static Palette {
        self.theme.palette()
    }

    pub(crate) fn sprite(&self, symbol: SquareSymbol) -> Sprite {
        Sprite {
            image: self.symbol_images[symbol as usize].clone(),
            custom_size: Some(Vec2::ONE),
            ..default()
        }
    }

    /// The side of one pixel, in squares.
    pub(crate) fn pixel_size_in_squares(&self) -> f32 {
        1.0 / self.square_side.max(1) as f32
    }

    /// The width of a ray or of the current line's outline, in squares.
    pub(crate) fn stroke_width_in_squares(&self) -> f32 {
        ray_and_frame_width(self.square_side as f32) * self.pixel_size_in_squares()
    }
}

fn redraw_images(
    mut sprite_images: ResMut<SpriteImages>,
    mut images: ResMut<Assets<Image>>,
    placements: Res<BoardPlacements>,
    preferences: Res<Preferences>,
    host: Res<Host>,
) {
    let theme = preferences.theme(&host);
    let square_side = placements.get(BoardId::Main).map_or(1, |board| board.square_side);
    if (theme, square_side) == (sprite_images.theme, sprite_images.square_side) {
        return;
    }
    sprite_images.theme = theme;
    sprite_images.square_side = square_side;
    let mut store_image = |handle: &Handle<Image>, width, height, pixels| {
        let size = Extent3d { width, height, depth_or_array_layers: 1 };
        let image = Image::new(
            size,
            TextureDimension::D2,
            pixels,
            TextureFormat::Rgba8UnormSrgb,
            RenderAssetUsages::default(),
        );
        images.insert(handle, image).expect("the handle is held here, so its place is still there");
    };
    let side = square_side.min(MAX_IMAGE_SIDE);
    for (&symbol, handle) in SquareSymbol::ALL.iter().zip(&sprite_images.symbol_images) {
        store_image(handle, side, side, symbol_pixels(symbol, side, theme.palette()));
    }
    for (handle, height) in [
        (&sprite_images.thick_stroke_image, ray_and_frame_width(square_side as f32) as u32 + 2),
        (&sprite_images.thin_stroke_image, 3),
    ] {
        let alpha = |row| if row == 0 || row == height - 1 { 0 } else { 255 };
        store_image(handle, 1, height, (0..height).flat_map(|row| [255, 255, 255, alpha(row)]).collect());
    }
}
