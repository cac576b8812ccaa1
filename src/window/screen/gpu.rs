//! The picture on a graphics card: pixels carries it there, and a pass of our own is the display filter.

use std::sync::{Arc, Mutex};

use anyhow::{anyhow, bail};
use coverdisk_display::{
    Size,
    gpu::{SHADER, TEXTURE, Uniforms, fill_texture},
};
use pixels::{Pixels, PixelsBuilder, SurfaceTexture, wgpu};
use winit::window::Window;

use coverdisk_shell::Scene;
use coverdisk_shell::canvas::Canvas;

pub struct Gpu {
    pixels: Pixels<'static>,
    window: Arc<Window>,
    size: Size,
    pipeline: wgpu::RenderPipeline,
    uniforms: wgpu::Buffer,
    /// The textures and numbers, once there has been an overlay.
    bindings: Option<wgpu::BindGroup>,
    /// What wgpu would otherwise have panicked about.
    failure: Arc<Mutex<Option<String>>>,
}

impl Gpu {
    pub fn new(window: &Arc<Window>) -> anyhow::Result<Self> {
        let size =
            Size { width: window.inner_size().width.max(1), height: window.inner_size().height.max(1) };
        let surface = SurfaceTexture::new(size.width, size.height, window.clone());
        let pixels = PixelsBuilder::new(TEXTURE.width, TEXTURE.height, surface)
            .wgpu_backend(wgpu::Backends::from_env().unwrap_or(wgpu::Backends::PRIMARY))
            .build()
            .map_err(|error| anyhow!("{error}"))?;
        let device = pixels.device();
        let failure = Arc::new(Mutex::new(None));
        let slot = failure.clone();
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| {
            if let Ok(mut slot) = slot.lock() {
                slot.get_or_insert(error.to_string());
            }
        }));
        let uniforms = device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: size_of::<Uniforms>() as u64,
            usage: wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        let pipeline = pipeline(device, pixels.render_texture_format());
        Ok(Gpu { pixels, window: window.clone(), size, pipeline, uniforms, bindings: None, failure })
    }

    /// Whether it is more than the processor in disguise, which is slower than drawing without it.
    pub fn is_real(&self) -> bool {
        self.pixels.adapter().get_info().device_type != wgpu::DeviceType::Cpu
    }

    /// Shows a scene. The overlay is given when it has changed.
    pub fn show(&mut self, scene: &Scene, overlay: Option<&Canvas>) -> anyhow::Result<()> {
        let grid = scene.overlay.grid;
        if self.size != grid.window {
            self.pixels.resize_surface(grid.window.width, grid.window.height)?;
            self.size = grid.window;
        }
        if let Some(overlay) = overlay {
            self.bindings = Some(self.bind(overlay));
        }
        fill_texture(&scene.picture, scene.layout.filter, self.pixels.frame_mut());
        let uniforms = Uniforms::new(scene.layout, grid.scale);
        self.pixels.queue().write_buffer(&self.uniforms, 0, bytemuck::bytes_of(&uniforms));
        let rendered = self.pixels.render_with(|encoder, view, _| {
            let ops = wgpu::Operations::default();
            let target =
                wgpu::RenderPassColorAttachment { view, resolve_target: None, depth_slice: None, ops };
            let description =
                wgpu::RenderPassDescriptor { color_attachments: &[Some(target)], ..Default::default() };
            let mut pass = encoder.begin_render_pass(&description);
            pass.set_pipeline(&self.pipeline);
            pass.set_bind_group(0, self.bindings.as_ref(), &[]);
            pass.draw(0..3, 0..1);
            self.window.pre_present_notify();
            Ok(())
        });
        if let Some(failure) = self.failure.lock().ok().and_then(|mut failure| failure.take()) {
            bail!(failure);
        }
        rendered.map_err(|error| anyhow!("{error}"))
    }

    fn bind(&self, overlay: &Canvas) -> wgpu::BindGroup {
        use wgpu::util::{DeviceExt, TextureDataOrder};
        let (width, height) = (overlay.width as u32, overlay.height as u32);
        let description = wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: wgpu::TextureFormat::Bgra8UnormSrgb,
            usage: wgpu::TextureUsages::TEXTURE_BINDING,
            view_formats: &[],
        };
        let (device, bytes) = (self.pixels.device(), bytemuck::cast_slice(&overlay.pixels));
        let overlay = device.create_texture_with_data(
            self.pixels.queue(),
            &description,
            TextureDataOrder::LayerMajor,
            bytes,
        );
        let [picture, overlay] =
            [self.pixels.texture(), &overlay].map(|it| it.create_view(&Default::default()));
        let entry = |binding, resource| wgpu::BindGroupEntry { binding, resource };
        device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &self.pipeline.get_bind_group_layout(0),
            entries: &[
                entry(0, wgpu::BindingResource::TextureView(&picture)),
                entry(1, self.uniforms.as_entire_binding()),
                entry(2, wgpu::BindingResource::TextureView(&overlay)),
            ],
        })
    }
}

fn pipeline(device: &wgpu::Device, format: wgpu::TextureFormat) -> wgpu::RenderPipeline {
    let source = wgpu::ShaderSource::Wgsl(SHADER.into());
    let module = &device.create_shader_module(wgpu::ShaderModuleDescriptor { label: Some("tube"), source });
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: Some("tube"),
        layout: None,
        vertex: wgpu::VertexState {
            module,
            entry_point: Some("corner"),
            buffers: &[],
            compilation_options: Default::default(),
        },
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: Some("shade"),
            targets: &[Some(format.into())],
            compilation_options: Default::default(),
        }),
        primitive: Default::default(),
        depth_stencil: None,
        multisample: Default::default(),
        multiview_mask: None,
        cache: None,
    })
}
