//! Keeps the whole window on its screen. The size that comes back from last time may be that of a larger one.

use tauri::{LogicalSize, Manager, PhysicalPosition, PhysicalSize, Window};

pub fn fit_to_screen(window: &Window) -> tauri::Result<()> {
    if window.is_maximized()? || window.is_fullscreen()? {
        return Ok(());
    }
    let Some(screen) = window.current_monitor()?.or(window.primary_monitor()?) else { return Ok(()) };
    let area = screen.work_area();
    let content = window.inner_size()?;
    let content_corner = window.inner_position()?;
    // By its content, since on Windows the unseen border of a window that is snapped to an edge lies over that edge.
    let fits_across = onto(content_corner.x, content.width, area.position.x, area.size.width) == content_corner.x;
    let fits_down = onto(content_corner.y, content.height, area.position.y, area.size.height) == content_corner.y;
    if fits_across && fits_down && content.width <= area.size.width && content.height <= area.size.height {
        return Ok(());
    }

    let whole = window.outer_size()?;
    let frame_width = whole.width.saturating_sub(content.width);
    let frame_height = whole.height.saturating_sub(content.height);
    let width = content.width.min(area.size.width.saturating_sub(frame_width));
    let height = content.height.min(area.size.height.saturating_sub(frame_height));
    allow_as_small_as(window, PhysicalSize::new(width, height).to_logical(window.scale_factor()?))?;
    window.set_size(PhysicalSize::new(width, height))?;
    let corner = window.outer_position()?;
    window.set_position(PhysicalPosition::new(
        onto(corner.x, width + frame_width, area.position.x, area.size.width),
        onto(corner.y, height + frame_height, area.position.y, area.size.height),
    ))
}

/// Along one axis, the nearest start that keeps a length within the room.
fn onto(start: i32, length: u32, room_start: i32, room: u32) -> i32 {
    start.clamp(room_start, room_start.saturating_add_unsigned(room.saturating_sub(length)))
}

/// A small laptop with large text has less room than even the least size in `tauri.conf.json`.
fn allow_as_small_as(window: &Window, size: LogicalSize<f64>) -> tauri::Result<()> {
    let Some(settings) = window.config().app.windows.first() else { return Ok(()) };
    let width = settings.min_width.unwrap_or_default().min(size.width);
    let height = settings.min_height.unwrap_or_default().min(size.height);
    window.set_min_size(Some(LogicalSize::new(width, height)))
}
