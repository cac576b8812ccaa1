//! The hexagonal convolution as an operation on tensors, with its inputs clipped as the engine clips them.

use candle_core::{Result, Tensor};
use coverdisk_engines::hex::learn::resnet::{CEILING, CHANNELS, TAPS};

/// Convolves `inputs` of boards by cells by channels, where the boards are `size` cells along a side.
pub fn convolve(inputs: &Tensor, weights: &Tensor, biases: &Tensor, size: usize) -> Result<Tensor> {
    #[cfg(target_arch = "x86_64")]
    if let Some(fused) = crate::fused::Fused::new(inputs, size) {
        return inputs.apply_op3(weights, biases, fused);
    }
    by_gathering(inputs, weights, biases, size)
}

/// On any device: sets each cell's neighbours side by side, and makes one matrix product.
pub fn by_gathering(inputs: &Tensor, weights: &Tensor, biases: &Tensor, size: usize) -> Result<Tensor> {
    let (boards, cells, _) = inputs.dims3()?;
    let sources = Tensor::from_iter(neighbours(size).into_iter().flatten(), inputs.device())?;
    let padded = inputs.clamp(0f32, CEILING)?.pad_with_zeros(1, 0, 1)?;
    let gathered = padded.index_select(&sources, 1)?.reshape((boards * cells, TAPS.len() * CHANNELS))?;
    gathered.matmul(weights)?.broadcast_add(biases)?.reshape((boards, cells, CHANNELS))
}

/// For each cell, the cell under each tap. One past the last stands for all that are off the board.
pub fn neighbours(size: usize) -> Vec<[u32; TAPS.len()]> {
    let size = size as i16;
    let neighbour = |cell: i16, (right, down): (i16, i16)| {
        let (column, row) = (cell % size + right, cell / size + down);
        let is_inside = (0..size).contains(&column) && (0..size).contains(&row);
        (if is_inside { row * size + column } else { size * size }) as u32
    };
    (0..size * size).map(|cell| TAPS.map(|tap| neighbour(cell, tap))).collect()
}
