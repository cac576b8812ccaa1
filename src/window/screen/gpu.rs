//! The picture on a graphics card, through wgpu. One render pass is the display filter.

use std::sync::{Arc, Mutex};

use anyhow::{Context, bail};
use coverdisk_display::{
    Size,
    gpu::{SHADER, Uniforms},
};
use coverdisk_shell::{
    Scene,
    drawing::{Texture, Textures},
};
use wgpu::{Backends, CurrentSurfaceTexture, TextureFormat};
use winit::window::Window;

/// Bytes in a texel.
const TEXEL: u32 = 4;
/// How often a surface that is out of date is set up again for one frame, before that frame is left out.
const SURFACE_ATTEMPTS: usize = 3;

pub struct Gpu {
    window: Arc<Window>,
    surface: wgpu::Surface<'static>,
    configuration: wgpu::SurfaceConfiguration,
    device: wgpu::Device,
    queue: wgpu::Queue,
    pipeline: wgpu::RenderPipeline,
    textures: Textures,
    /// The card's copies of the picture, the overlay and the bezel.
    copies: [wgpu::Texture; 3],
    uniforms: wgpu::Buffer,
    /// The copies and the numbers. It is made again when a copy is.
    bindings: Option<wgpu::BindGroup>,
    /// What wgpu would otherwise have panicked about.
    failure: Arc<Mutex<Option<String>>>,
}

impl Gpu {
    pub fn new(window: &Arc<Window>) -> anyhow::Result<Self> {
        // Starting OpenGL takes time and memory, so it is tried only when the other drivers have nothing as good.
        let wanted = Backends::from_env().unwrap_or_default();
        match Gpu::through(wanted - Backends::GL, window) {
            Ok(gpu) if gpu.is_real() => Ok(gpu),
            first => match Gpu::through(wanted & Backends::GL, window) {
                Ok(gpu) if gpu.is_real() || first.is_err() => Ok(gpu),
                _ => first,
            },
        }
    }

    fn through(backends: Backends, window: &Arc<Window>) -> anyhow::Result<Self> {
        let usual = wgpu::InstanceDescriptor::new_with_display_handle_from_env(Box::new(window.clone()));
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor { backends, ..usual });
        let surface = instance.create_surface(window.clone())?;
        let adapter = wgpu::util::initialize_adapter_from_env_or_default(&instance, Some(&surface));
        let adapter = pollster::block_on(adapter)?;
        let description = wgpu::DeviceDescriptor { required_limits: adapter.limits(), ..Default::default() };
        let (device, queue) = pollster::block_on(adapter.request_device(&description))?;
        let failure = Arc::new(Mutex::new(None));
        let slot = failure.clone();
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| {
            if let Ok(mut slot) = slot.lock() {
                slot.get_or_insert(error.to_string());
            }
        }));

        let (width, height) = (window.inner_size().width.max(1), window.inner_size().height.max(1));
        let formats = surface.get_capabilities(&adapter).formats;
        let configuration = wgpu::SurfaceConfiguration {
            format: formats.into_iter().find(TextureFormat::is_srgb).context("it has no sRGB format")?,
            present_mode: wgpu::PresentMode::AutoVsync,
            ..surface.get_default_config(&adapter, width, height).context("it can't draw in this window")?
        };
        surface.configure(&device, &configuration);
        let uniforms = device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: size_of::<Uniforms>() as u64,
            usage: wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        Ok(Gpu {
            window: window.clone(),
            pipeline: pipeline(&device, configuration.format),
            textures: Textures::default(),
            copies: std::array::from_fn(|_| texture(&device, Size { width: 1, height: 1 })),
            bindings: None,
            surface,
            configuration,
            device,
            queue,
            uniforms,
            failure,
        })
    }

    /// Whether it is a real card. A software driver is slower than drawing without it.
    pub fn is_real(&self) -> bool {
        self.device.adapter_info().device_type != wgpu::DeviceType::Cpu
    }

    pub fn show(&mut self, scene: &Scene) -> anyhow::Result<()> {
        let Size { width, height } = scene.overlay.grid.window;
        if (self.configuration.width, self.configuration.height) != (width, height) {
            (self.configuration.width, self.configuration.height) = (width, height);
            self.surface.configure(&self.device, &self.configuration);
        }
        self.check()?;
        if let Some(frame) = self.next_frame()? {
            self.draw(scene, &frame.texture);
            self.window.pre_present_notify();
            frame.present();
        }
        self.check()
    }

    fn check(&self) -> anyhow::Result<()> {
        match self.failure.lock().ok().and_then(|mut failure| failure.take()) {
            Some(failure) => bail!(failure),
            None => Ok(()),
        }
    }

    /// `None` while the window is hidden, or is changing size.
    fn next_frame(&self) -> anyhow::Result<Option<wgpu::SurfaceTexture>> {
        for attempts_left in (0..SURFACE_ATTEMPTS).rev() {
            match self.surface.get_current_texture() {
                CurrentSurfaceTexture::Success(frame) => return Ok(Some(frame)),
                CurrentSurfaceTexture::Suboptimal(frame) if attempts_left == 0 => return Ok(Some(frame)),
                CurrentSurfaceTexture::Occluded | CurrentSurfaceTexture::Timeout => break,
                CurrentSurfaceTexture::Lost if attempts_left == 0 => bail!("it lost the window"),
                CurrentSurfaceTexture::Validation => bail!("it refused to give a frame"),
                // Any frame in here has to be dropped before the surface is set up again.
                out_of_date => drop(out_of_date),
            }
            self.surface.configure(&self.device, &self.configuration);
        }
        Ok(None)
    }

    fn draw(&mut self, scene: &Scene, frame: &wgpu::Texture) {
        let uniforms = self.textures.update(scene);
        self.queue.write_buffer(&self.uniforms, 0, bytemuck::bytes_of(&uniforms));
        self.upload();

        let (view, ops) = (&frame.create_view(&Default::default()), wgpu::Operations::default());
        let target = wgpu::RenderPassColorAttachment { view, resolve_target: None, depth_slice: None, ops };
        let description =
            wgpu::RenderPassDescriptor { color_attachments: &[Some(target)], ..Default::default() };
        let mut encoder = self.device.create_command_encoder(&Default::default());
        let mut pass = encoder.begin_render_pass(&description);
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, self.bindings.as_ref(), &[]);
        pass.draw(0..3, 0..1);
        drop(pass);
        self.queue.submit([encoder.finish()]);
    }

    fn upload(&mut self) {
        let Textures { picture, overlay, bezel, .. } = &self.textures;
        let changed = [picture, overlay, bezel].into_iter().zip(&mut self.copies).filter(|(it, _)| it.is_new);
        for (Texture { size, texels, .. }, copy) in changed {
            if (copy.width(), copy.height()) != (size.width, size.height) {
                (*copy, self.bindings) = (texture(&self.device, *size), None);
            }
            let bytes_per_row = Some(TEXEL * size.width);
            let layout = wgpu::TexelCopyBufferLayout { bytes_per_row, ..Default::default() };
            self.queue.write_texture(copy.as_image_copy(), bytemuck::cast_slice(texels), layout, copy.size());
        }
        if self.bindings.is_none() {
            self.bindings = Some(self.bind());
        }
    }

    fn bind(&self) -> wgpu::BindGroup {
        let [picture, overlay, bezel] = self.copies.each_ref().map(|it| it.create_view(&Default::default()));
        let entry = |binding, resource| wgpu::BindGroupEntry { binding, resource };
        self.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &self.pipeline.get_bind_group_layout(0),
            entries: &[
                entry(0, wgpu::BindingResource::TextureView(&picture)),
                entry(1, self.uniforms.as_entire_binding()),
                entry(2, wgpu::BindingResource::TextureView(&overlay)),
                entry(3, wgpu::BindingResource::TextureView(&bezel)),
            ],
        })
    }
}

fn texture(device: &wgpu::Device, Size { width, height }: Size) -> wgpu::Texture {
    device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: TextureFormat::Rgba8UnormSrgb,
        usage: wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST,
        view_formats: &[],
    })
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
            entry_point: Some("shade_in_bezel"),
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
