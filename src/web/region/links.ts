// A key links to another place of its region as #region/ID.
export const REGION_LINK = 'region/';
