#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

#[cfg(target_os = "linux")]
mod app_image;
#[cfg(target_os = "linux")]
mod rendering;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    #[cfg(target_os = "linux")]
    {
        app_image::hand_arguments_to_command_line()?;
        rendering::draw_plainly_without_gpu();
        rendering::exit_without_display();
    }
    fumai_shell::run()
}
