# Prints the median milliseconds of a frame of a project's main scene, with glow and with each
# frame read back.
extends SceneTree

const SETTLING_FRAMES := 6
const TIMED_FRAMES := 15


func _initialize() -> void:
	var scene: Node = load(ProjectSettings.get_setting("application/run/main_scene")).instantiate()
	root.add_child(scene)
	root.positional_shadow_atlas_size = 4096
	var world: WorldEnvironment = scene.get_node("environment")
	world.environment.glow_enabled = true

	var times: Array[float] = []
	for frame in SETTLING_FRAMES + TIMED_FRAMES:
		var start := Time.get_ticks_usec()
		await RenderingServer.frame_post_draw
		root.get_texture().get_image()
		if frame >= SETTLING_FRAMES:
			times.append((Time.get_ticks_usec() - start) / 1000.0)
	times.sort()
	print("milliseconds: ", times[TIMED_FRAMES >> 1])
	quit()
