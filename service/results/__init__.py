"""What jobs have found: observations, findings and cherry-pick candidates."""
