//! The illustrator's paintbox. The pictures are on paper, so only that is dimmer in a dark theme.

use egui::Color32;

/// A colour at the top of a shape, and at its foot.
pub(super) type Wash = [Color32; 2];

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

const fn paint(top: u32, foot: u32) -> Wash {
    [rgb(top), rgb(foot)]
}

/// A colour that lets what is under it show.
const fn glaze(hex: u32, top: u8, foot: u8) -> Wash {
    let [r, g, b, _] = rgb(hex).to_array();
    [
        Color32::from_rgba_unmultiplied_const(r, g, b, top),
        Color32::from_rgba_unmultiplied_const(r, g, b, foot),
    ]
}

pub(super) const PAPER: Color32 = rgb(0xfdf8ec);
pub(super) const LAMPLIT_PAPER: Color32 = rgb(0xefe7d4);

pub(super) const INK: Wash = paint(0x3a2e2a, 0x33271f);
pub(super) const PENCIL: Wash = glaze(0x4a4038, 110, 110);
pub(super) const SHADE: Wash = glaze(0x3a2440, 38, 52);
pub(super) const SHINE: Wash = glaze(0xffffff, 170, 170);
pub(super) const BLUSH: Wash = glaze(0xe8604c, 100, 100);

pub(super) const SKY: Wash = glaze(0x7fb9d6, 120, 14);
pub(super) const SKY_BLOOM: Wash = glaze(0x7fb9d6, 44, 0);
pub(super) const WINTER_SKY: Wash = glaze(0x6fa6e0, 160, 70);
pub(super) const CLOUD: Wash = glaze(0xffffff, 245, 170);
pub(super) const SUN: Wash = paint(0xfbdf7e, 0xf5bd4f);
pub(super) const HALO: Wash = glaze(0xfde9a2, 120, 120);
pub(super) const FAR_HILL: Wash = paint(0xb4cdb4, 0xd5e0c0);
pub(super) const CORN: Wash = paint(0xebd48e, 0xf1e2b0);
pub(super) const GRASS: Wash = paint(0x9fbf6c, 0xcbd99a);
pub(super) const LEAF: Wash = paint(0x86ab6c, 0x5a8456);
pub(super) const PINE: Wash = paint(0x6d9a86, 0x477463);
pub(super) const SNOW: Wash = paint(0xffffff, 0xe9f0f7);
pub(super) const SNOW_SHADE: Wash = glaze(0x6f8fc4, 40, 78);
pub(super) const WATER: Wash = paint(0x93c4e0, 0xc2e1ee);

pub(super) const WOOD: Wash = paint(0xd0a06a, 0xb47f4c);
pub(super) const BARK: Wash = paint(0x7d5636, 0x69452b);
pub(super) const STRAW: Wash = paint(0xf6d570, 0xe2ab3f);
pub(super) const SACKING: Wash = paint(0xf4e0b6, 0xe6c790);
pub(super) const FUR: Wash = paint(0xcf955a, 0xb97a45);
pub(super) const COAL: Wash = paint(0x565468, 0x37343f);
pub(super) const WHITE: Wash = paint(0xfffdf6, 0xfffdf6);

pub(super) const RED: Wash = paint(0xe8705a, 0xc9483c);
pub(super) const ORANGE: Wash = paint(0xf6a552, 0xe87f33);
pub(super) const YELLOW: Wash = paint(0xfbdc72, 0xefb93f);
pub(super) const TEAL: Wash = paint(0x6fbcae, 0x3f938b);
pub(super) const BLUE: Wash = paint(0x77a3d3, 0x4d76ad);
pub(super) const PLUM: Wash = paint(0xc08bbd, 0x96609f);
