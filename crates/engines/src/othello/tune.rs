#[inline(always)]
pub fn p(_index: usize, default: i32) -> i32 {
    default
}
