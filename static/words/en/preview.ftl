## The Preview pane's toolbar

preview-meshes = Mesh
preview-mesh =
    { $mesh ->
       *[sphere] Sphere
        [cube] Cube
        [plane] Plane
        [quad] Quad
    }
preview-play = Play
preview-pause = Pause
preview-time = Time in seconds
preview-reset-camera = Reset the camera
preview-output = Output
preview-pass = Pass
preview-target = Render target
preview-node = Node: { $title }
preview-whole-material = Show the whole material

## The picture, and why there is none

preview-canvas =
    { $mesh ->
       *[sphere] The shader on a sphere. Drag or press the arrow keys to turn it; + and - zoom.
        [cube] The shader on a cube. Drag or press the arrow keys to turn it; + and - zoom.
        [plane] The shader on a plane. Drag or press the arrow keys to turn it; + and - zoom.
        [quad] The shader on a quad
    }
preview-awaits-fixes = The picture appears when the errors are fixed.
preview-not-drawable = This cannot be drawn here, for the reason below.
preview-nothing = Nothing to draw: this file has no material, function or pass.
preview-unsupported = This browser offers no WebGL2 in a worker, which the preview needs. The other panes work.
preview-large = This shader has { $size } KiB of code. Drawing it may freeze the browser for a while.
preview-draw-anyway = Draw it anyway
preview-refused = The graphics driver refused this shader.
preview-lost = The graphics context was lost. The picture returns when the browser restores it.
preview-stopped = The preview could not be loaded, or has crashed. Your work is intact.
preview-restart = Restart the preview
preview-lowered = Slow shader: the resolution is lowered.
preview-paused = This shader is too slow, even at a lower resolution, so the preview has paused.
preview-resume = Resume

## Under the picture

preview-outdated = The source has errors: this is the last picture without them.
preview-loop-cut = A loop was cut short, so the picture may be wrong.
preview-domain = { $domain }
preview-blend = { $blend }
preview-lit = Lighting is approximate
preview-unlit = Unlit
preview-effect = Effect
preview-fed-by-camera = from the camera, off the quad: { $names }
preview-fed-by-clock = from the clock: { $names }
preview-limits = Limits of this preview
preview-limits-count =
    { $count ->
        [one] 1 limit of this preview
       *[other] { $count } limits of this preview
    }
preview-limits-more = and { $count } more

## Controls

preview-parameters = Parameters
preview-write = Write to source
preview-writing = Writing…
preview-write-hint = Make these values the defaults in the source
preview-reset = Reset { $name }
preview-value = { $name } value
preview-unread = Nothing in this picture reads it.
preview-static = static
preview-static-hint = Flipping it compiles another shader

## Textures

preview-stand-in = Stand-in
preview-texture-stand-in = Stand-in: drop or choose an image
preview-texture-unread = Not read in this picture
preview-texture-image = Image for { $name }
preview-texture-file = Project file for { $name }
preview-image-unreadable = { $name } is not an image that this browser can read.
preview-image-format = { $name } was not used: the preview cannot read { $format } files. Save it as PNG or TGA.
preview-image-too-large = { $name } was not used: a project holds at most { $limit } MiB of images.
preview-image-too-wide = { $name } was not used: a TGA may have at most { $limit } pixels on a side. Scale it down, or save it as PNG.
preview-image-reader-missing = { $name } was not read, because the TGA reader could not be loaded. Check the connection and reload.
preview-image-no-texture = { $name } was not used: this picture has no texture for it to go to.
