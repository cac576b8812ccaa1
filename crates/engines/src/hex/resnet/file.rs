//! The weights file: [`HEADER`], the number of blocks as a byte, and then the [`Layers`] in order.

use super::{Layers, ResNet, convolution::Convolution};
use crate::network::{Layer, Reader};

/// The file's name for itself, and the version of its layout.
const HEADER: &[u8] = b"Coverdisk Hex network 1\n";

impl ResNet {
    /// Reads a weights file, unless it is damaged or of another version.
    pub fn from_bytes(file: &[u8]) -> Option<ResNet> {
        Reader::whole(file, HEADER, |reader| {
            let convolution = |&(inputs, _): &_| Convolution::read(reader, inputs).ok_or(());
            let dense = |&(inputs, outputs): &_| Layer::read(reader, inputs, outputs).ok_or(());
            Layers::shapes(reader.byte()?.into()).try_map(convolution, dense).ok().map(ResNet)
        })
    }

    /// The network as a file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut file = [HEADER, &[self.0.blocks.len() as u8]].concat();
        self.0.convolutions().for_each(|convolution| convolution.write(&mut file));
        self.0.dense().for_each(|layer| layer.write(&mut file));
        file
    }
}
