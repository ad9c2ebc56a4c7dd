"""The application: drills, study, interviews, the lab, and their interfaces."""
