const CIRCLE = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18";

export const CLOSE_ICON = "M6 6l12 12M18 6 6 18";
export const NEW_ICON = "M12 5v14M5 12h14";
export const HISTORY_ICON = "M3.5 13A8.5 8.5 0 1 0 5 7.2L3.5 9M3.5 4v5h5M12 8v4.5l3 1.5";
export const SEND_ICON = "M12 19V5M6 11l6-6 6 6";
export const DOWN_ICON = "M12 5v14M6 13l6 6 6-6";
export const STOP_ICON = "M8 8h8v8H8z";
export const DELETE_ICON = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5";
export const CHEVRON_ICON = "M9 6l6 6-6 6";
export const CHECK_ICON = "M5 12.5l4.5 4.5L19 7.5";
export const SPINNER_ICON = "M12 4a8 8 0 1 1-8 8";
export const SHIELD_ICON = "M12 3l8 3v6c0 4.5-3.2 7.7-8 9-4.8-1.3-8-4.5-8-9V6zM12 8v4.5M12 16h.01";
export const CLOCK_ICON = `${CIRCLE}M12 7v5l3 2`;
export const ALERT_ICON = `${CIRCLE}M12 7.5V13M12 16.5h.01`;
export const BLOCKED_ICON = `${CIRCLE}M6 6l12 12`;
export const QUESTION_ICON = `${CIRCLE}M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3c-.7.4-1 .9-1 1.7M12 16.8h.01`;
